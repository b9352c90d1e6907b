import Foundation

/// One mailbox, in a form that can end neither a header nor a command, and can name no second one.
package struct MailAddress: Hashable, Sendable, CustomStringConvertible {
  package static let form = "one e-mail address, such as stay@example.com"
  /// RFC 5322's, less those by which a server could be asked to pass the mail on.
  private static let symbols = "#$&'*+-/=?^_`{}~"

  package let local: String
  /// In lower case, and in Punycode if it has other letters.
  package let domain: String

  package init?(_ text: String) {
    let parts = text.trimmingCharacters(in: .whitespacesAndNewlines)
      .split(separator: "@", omittingEmptySubsequences: false)
    guard parts.count == 2, text.utf8.count <= 254, parts[0].utf8.count <= 64 else { return nil }
    // Mail programs decode a word that starts so, and would show another address.
    guard Self.isDotted(parts[0], allowing: Self.symbols), !parts[0].contains("=?") else {
      return nil
    }
    guard let domain = Self.ascii(ofDomain: parts[1]), Self.isDotted(domain[...], allowing: "-")
    else { return nil }
    local = String(parts[0])
    self.domain = domain.lowercased()
  }

  package var description: String { "\(local)@\(domain)" }

  /// The same for the spellings that large providers deliver to one person.
  package var person: String {
    let name = local.prefix { $0 != "+" }.filter { $0 != "." }
    return "\(name.lowercased())@\(domain)"
  }

  private static func ascii(ofDomain text: Substring) -> String? {
    if text.allSatisfy(\.isASCII) { return String(text) }
    guard text.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "." || $0 == "-" }) else {
      return nil
    }
    return URLComponents(string: "https://\(text)")?.encodedHost
  }

  /// Whether it is ASCII words with single dots between them.
  private static func isDotted(_ text: Substring, allowing symbols: String) -> Bool {
    text.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { word in
      !word.isEmpty
        && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || symbols.contains($0)) }
    }
  }
}
