import CCurl

/// One request on its way. It owns a libcurl handle, and lives on the client's thread alone.
final class Transfer {
  let handle: UnsafeMutableRawPointer

  private let request: OutgoingRequest
  private let socketGuard: SocketGuard
  /// Owned here, since libcurl keeps only the pointer.
  private var headerList: UnsafeMutablePointer<curl_slist>?
  private var received: [UInt8] = []
  private var isPastLimit = false

  init?(_ request: OutgoingRequest, settings: HTTPClient.Settings) {
    guard let handle = curl_easy_init() else { return nil }
    self.handle = handle
    self.request = request
    socketGuard = SocketGuard(handle, rule: settings.rule, usesTLS: request.url.usesTLS)
    setOptions(settings)
    setMessage()
    setCallbacks()
  }

  deinit {
    curl_easy_cleanup(handle)
    curl_slist_free_all(headerList)
  }

  /// What came of it, given the code that libcurl ended it with.
  func outcome(_ code: CURLcode) -> Result<RemoteAnswer, any Error> {
    if code == CURLE_OK || (isPastLimit && request.ignoresAnswerBody) {
      let redirect = vacancy_curl_redirect(handle).map { String(cString: $0) }
      let answer = RemoteAnswer(
        status: vacancy_curl_status(handle), body: received,
        retryAfterSeconds: vacancy_curl_retry_after(handle),
        usedTLS: request.url.usesTLS, redirect: redirect)
      return .success(answer)
    }
    if isPastLimit { return .failure(CallFailure.answerTooLarge(limit: request.maxAnswerBytes)) }
    if socketGuard.hasRefusedAll { return .failure(CallFailure.addressRefused) }
    return .failure(CallFailure(code))
  }

  private func setOptions(_ settings: HTTPClient.Settings) {
    vacancy_curl_set_text(handle, CURLOPT_URL, request.url.text)
    vacancy_curl_set_text(handle, CURLOPT_USERAGENT, settings.userAgent)
    // Empty means every compression that libcurl knows.
    vacancy_curl_set_text(handle, CURLOPT_ACCEPT_ENCODING, "")
    vacancy_curl_set_number(
      handle, CURLOPT_TIMEOUT_MS, max(1, Int(request.timeout / .milliseconds(1))))
    vacancy_curl_set_number(handle, CURLOPT_NOSIGNAL, 1)
    // Otherwise ending a transfer waits for its name look-up, and one dead name server holds up
    // every call.
    vacancy_curl_set_number(handle, CURLOPT_QUICK_EXIT, 1)
    if let file = settings.certificatesFile { vacancy_curl_set_text(handle, CURLOPT_CAINFO, file) }
  }

  private func setMessage() {
    // An empty Expect saves the round trip that libcurl would spend before a large body.
    let lines = request.headers.map { name, value in "\(name): \(value)" }
    for line in lines + ["Expect:"] {
      headerList = curl_slist_append(headerList, line)
    }
    vacancy_curl_set_pointer(handle, CURLOPT_HTTPHEADER, headerList)
    guard let body = request.body else { return }
    vacancy_curl_set_number(handle, CURLOPT_POSTFIELDSIZE, body.count)
    vacancy_curl_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, body.isEmpty ? [0] : body)
  }

  /// The callbacks get an unretained pointer to this object, which outlives the handle that calls
  /// them.
  private func setCallbacks() {
    let context = Unmanaged.passUnretained(self).toOpaque()
    vacancy_curl_set_pointer(handle, CURLOPT_WRITEDATA, context)
    vacancy_curl_on_data(handle) { bytes, _, count, context in
      guard let context else { return 0 }
      let transfer = Unmanaged<Transfer>.fromOpaque(context).takeUnretainedValue()
      return transfer.receive(UnsafeRawBufferPointer(start: bytes, count: count)) ? count : 0
    }
  }

  private func receive(_ bytes: UnsafeRawBufferPointer) -> Bool {
    isPastLimit = received.count + bytes.count > request.maxAnswerBytes
    if !isPastLimit { received += bytes }
    return !isPastLimit
  }
}

extension CallFailure {
  private static let faultsOfTLS = [
    CURLE_SSL_CONNECT_ERROR, CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CERTPROBLEM,
    CURLE_SSL_CIPHER, CURLE_SSL_CACERT_BADFILE, CURLE_SSL_ISSUER_ERROR,
  ]

  init(_ code: CURLcode) {
    let reason = String(cString: curl_easy_strerror(code))
    if code == CURLE_OPERATION_TIMEDOUT {
      self = .timedOut
    } else if Self.faultsOfTLS.contains(code) {
      self = .insecure(reason)
    } else {
      self = .network(reason)
    }
  }
}
