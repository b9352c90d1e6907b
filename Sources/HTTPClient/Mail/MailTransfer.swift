import CCurl

/// One mail on its way. It owns a libcurl handle, and lives on one thread.
final class MailTransfer {
  private static let connectSeconds = 20
  /// Giving up on a server that is still judging a message would have it sent twice.
  private static let timeoutSeconds = 120

  private let handle: UnsafeMutableRawPointer
  private let socketGuard: SocketGuard
  private let cancellation: Cancellation
  /// Owned here, since libcurl keeps only the pointers.
  private var headers: UnsafeMutablePointer<curl_slist>?
  private var recipients: UnsafeMutablePointer<curl_slist>?
  private var body: OpaquePointer?
  /// What the server is answering, and its latest answer if that is a refusal.
  private var subject = MailRefusal.Subject.session
  private var refusal: MailRefusal?
  private var hasSaidGoodbye = false
  private let isStillWanted: () -> Bool
  private var isWithdrawn = false

  init?(_ mail: OutgoingMail, to server: MailServer, cancellation: Cancellation) {
    guard let handle = curl_easy_init() else { return nil }
    self.handle = handle
    self.cancellation = cancellation
    isStillWanted = server.isStillWanted
    socketGuard = SocketGuard(handle, rule: server.rule, usesTLS: server.url.usesTLS)
    setServer(server)
    setMessage(mail)
    setCallbacks()
  }

  deinit {
    vacancy_curl_set_number(handle, CURLOPT_VERBOSE, 0)
    vacancy_curl_set_number(handle, CURLOPT_NOPROGRESS, 1)
    curl_easy_cleanup(handle)
    curl_mime_free(body)
    curl_slist_free_all(headers)
    curl_slist_free_all(recipients)
  }

  func perform() throws {
    let code = curl_easy_perform(handle)
    if code == CURLE_OK { return }
    if cancellation.isAsked.load(ordering: .relaxed) { throw CancellationError() }
    if isWithdrawn { throw MailWithdrawn() }
    if socketGuard.hasRefusedAll { throw CallFailure.addressRefused }
    if code == CURLE_USE_SSL_FAILED {
      throw CallFailure.insecure("The mail server does not offer STARTTLS")
    }
    if let refusal { throw refusal }
    throw CallFailure(code)
  }

  private func setServer(_ server: MailServer) {
    vacancy_curl_set_text(handle, CURLOPT_URL, server.url.text)
    let security = server.url.usesTLS ? CURLUSESSL_ALL : CURLUSESSL_TRY
    vacancy_curl_set_number(handle, CURLOPT_USE_SSL, Int(security.rawValue))
    vacancy_curl_set_number(handle, CURLOPT_CONNECTTIMEOUT, Self.connectSeconds)
    vacancy_curl_set_number(handle, CURLOPT_TIMEOUT, Self.timeoutSeconds)
    vacancy_curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
    if let file = server.certificatesFile { vacancy_curl_set_text(handle, CURLOPT_CAINFO, file) }
    guard let username = server.username else { return }
    vacancy_curl_set_text(handle, CURLOPT_USERNAME, username)
    vacancy_curl_set_text(handle, CURLOPT_PASSWORD, server.password ?? "")
    // Left to itself, libcurl prefers Kerberos or NTLM where they are offered.
    vacancy_curl_set_text(handle, CURLOPT_LOGIN_OPTIONS, "AUTH=PLAIN;AUTH=LOGIN;AUTH=CRAM-MD5")
  }

  private func setMessage(_ mail: OutgoingMail) {
    vacancy_curl_set_text(handle, CURLOPT_MAIL_FROM, "<\(mail.from)>")
    recipients = curl_slist_append(nil, "<\(mail.to)>")
    vacancy_curl_set_pointer(handle, CURLOPT_MAIL_RCPT, recipients)
    for line in mail.headerLines { headers = curl_slist_append(headers, line) }
    vacancy_curl_set_pointer(handle, CURLOPT_HTTPHEADER, headers)

    // The body owns all that is added to it.
    body = curl_mime_init(handle)
    let versions = curl_mime_init(handle)
    Self.add(mail.text, as: "text/plain", to: versions)
    Self.add(mail.html, as: "text/html", to: versions)
    let content = curl_mime_addpart(body)
    curl_mime_subparts(content, versions)
    curl_mime_type(content, "multipart/alternative")
    if let attachment = mail.attachment {
      let part = Self.add(attachment.text, as: attachment.type, to: body)
      curl_mime_filename(part, attachment.name)
    }
    vacancy_curl_set_pointer(handle, CURLOPT_MIMEPOST, UnsafeRawPointer(body))
  }

  @discardableResult
  private static func add(_ text: String, as type: String, to mime: OpaquePointer?)
    -> OpaquePointer?
  {
    let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" }
    let content = lines.joined(separator: "\r\n")
    let part = curl_mime_addpart(mime)
    curl_mime_data(part, content, content.utf8.count)
    curl_mime_type(part, "\(type); charset=utf-8")
    curl_mime_encoder(part, "quoted-printable")
    return part
  }

  /// The callbacks get an unretained pointer to this object, and are turned off before it ends.
  private func setCallbacks() {
    let context = Unmanaged.passUnretained(self).toOpaque()
    vacancy_curl_on_progress(handle, context) { context, _, _, _, _ in
      guard let context else { return 0 }
      let transfer = Unmanaged<MailTransfer>.fromOpaque(context).takeUnretainedValue()
      return transfer.isWithdrawn || transfer.cancellation.isAsked.load(ordering: .relaxed) ? 1 : 0
    }
    // libcurl gives one code for a refused sender and a refused recipient, so the talk is followed.
    vacancy_curl_on_trace(handle, context) { _, type, bytes, count, context in
      guard let context, type == CURLINFO_HEADER_IN || type == CURLINFO_HEADER_OUT else { return 0 }
      let line = String(decoding: UnsafeRawBufferPointer(start: bytes, count: count), as: UTF8.self)
      let transfer = Unmanaged<MailTransfer>.fromOpaque(context).takeUnretainedValue()
      transfer.follow(line, isOurs: type == CURLINFO_HEADER_OUT)
      return 0
    }
  }

  private func follow(_ line: String, isOurs: Bool) {
    if !isOurs {
      if !hasSaidGoodbye { refusal = MailRefusal(line, of: subject) }
    } else if line.hasPrefix("RCPT ") {
      subject = .recipient
    } else if line.hasPrefix("DATA") && subject == .recipient {
      subject = .message
      isWithdrawn = !isStillWanted()
    } else if line.hasPrefix("QUIT") {
      hasSaidGoodbye = true
    }
  }
}
