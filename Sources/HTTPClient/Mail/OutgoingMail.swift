import Foundation

/// One mail to one address. Its texts may hold anything, since they are encoded here.
package struct OutgoingMail: Sendable {
  package struct Attachment: Sendable {
    /// The program's own, in ASCII.
    package let name: String
    package let type: String
    package let text: String

    package init(name: String, type: String, text: String) {
      self.name = name
      self.type = type
      self.text = text
    }
  }

  package let from: MailAddress
  package var senderName = ""
  package let to: MailAddress
  package var replyTo: MailAddress?
  package var subject = ""
  package var text = ""
  package var html = ""
  package var attachment: Attachment?
  /// Letters and digits. Mail programs show only one of several mails that share it.
  private let id: String
  private let date: Date

  package init(id: String, date: Date, from: MailAddress, to: MailAddress) {
    self.id = id
    self.date = date
    self.from = from
    self.to = to
  }

  var headerLines: [String] {
    let dates = DateFormatter()
    dates.locale = Locale(identifier: "en_US_POSIX")
    dates.timeZone = .gmt
    dates.dateFormat = "EEE, dd MMM yyyy HH:mm:ss Z"
    var lines = [
      "Date: \(dates.string(from: date))",
      "From: \(Self.displayName(senderName)) <\(from)>",
      "To: <\(to)>",
      "Subject: \(Self.headerText(subject))",
      "Message-ID: <\(id)@\(from.domain)>",
      // It keeps out-of-office replies away.
      "Auto-Submitted: auto-generated",
    ]
    if let replyTo { lines.append("Reply-To: <\(replyTo)>") }
    return lines
  }

  private static func headerText(_ text: String) -> String {
    isPlain(text) ? text : encodedWords(text)
  }

  private static func displayName(_ text: String) -> String {
    isPlain(text) && !text.contains(where: #""\"#.contains) ? "\"\(text)\"" : encodedWords(text)
  }

  private static func isPlain(_ text: String) -> Bool {
    let isPrintable = text.utf8.allSatisfy { (0x20...0x7E).contains($0) }
    return isPrintable && text.utf8.count <= 200 && !text.contains("=?")
  }

  /// By RFC 2047, which libcurl leaves to its caller. A line's end becomes a space, since some
  /// programs decode a header before they split it.
  private static func encodedWords(_ text: String) -> String {
    let maxBytesInWord = 39
    var words = [Data()]
    for scalar in text.unicodeScalars {
      let isControl = scalar.properties.generalCategory == .control || Character(scalar).isNewline
      let bytes = Data(String(isControl ? " " : scalar).utf8)
      if words[words.count - 1].count + bytes.count > maxBytesInWord { words.append(Data()) }
      words[words.count - 1] += bytes
    }
    return words.map { "=?utf-8?B?\($0.base64EncodedString())?=" }.joined(separator: "\r\n ")
  }
}
