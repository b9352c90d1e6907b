/// A mail server's refusal.
package struct MailRefusal: Error, CustomStringConvertible {
  package enum Subject: String, Sendable {
    /// The greeting, TLS, the password or the sender. Any other mail would fare the same.
    case session
    case recipient
    case message
  }

  package let subject: Subject
  /// The server's own words, which may quote the recipient.
  package let reply: String
  private let code: Int
  /// By RFC 3463, such as `5.1.1`.
  private let status: Substring?

  /// `nil` unless the line is a refusal. `subject` is what the server was answering.
  init?(_ line: String, of subject: Subject) {
    guard let match = line.prefixMatch(of: /([45][0-9]{2})[ -]?([45]\.[0-9]{1,3}\.[0-9]{1,3})?/),
      let code = Int(match.1)
    else { return nil }
    self.code = code
    status = match.2
    reply = String(line.prefix { !$0.isNewline }.prefix(300))
    // Servers close, ask for a password or refuse to relay at any step.
    let isPolicy = subject == .recipient && status?.hasPrefix("5.7.") == true
    self.subject = code == 421 || code == 530 || isPolicy ? .session : subject
  }

  package var isPermanent: Bool { code >= 500 }

  /// It holds only the server's codes.
  package var description: String {
    let codes = status.map { "\(code) \($0)" } ?? "\(code)"
    let advice = subject == .session && isPermanent ? " Check username, password and from." : ""
    return "The mail server refused the \(subject.rawValue) with \(codes).\(advice)"
  }
}
