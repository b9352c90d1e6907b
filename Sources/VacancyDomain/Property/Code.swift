/// The short name of a property, room type, plan, promotion, charge or feed. Letter case does not tell codes apart.
package struct Code: Hashable, Sendable, CustomStringConvertible {
  package static let form = "1 to 64 letters, digits, '_' or '-'"

  /// As it was written.
  package let text: String
  /// In lower case, as it is compared and stored.
  package let key: String

  package init?(_ text: some StringProtocol) {
    let isAllowed = { (byte: UInt8) in
      byte.digit != nil || (byte | 0x20) &- UInt8(ascii: "a") < 26 || byte == UInt8(ascii: "_")
        || byte == UInt8(ascii: "-")
    }
    guard (1...64).contains(text.utf8.count), text.utf8.allSatisfy(isAllowed) else { return nil }
    self.text = String(text)
    key = text.utf8.contains { $0 &- UInt8(ascii: "A") < 26 } ? self.text.lowercased() : self.text
  }

  package var description: String { text }
  package static func == (left: Code, right: Code) -> Bool { left.key == right.key }
  package func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

extension Sequence<Code> {
  /// For a message, such as `DBL, STE`.
  package var listed: String { map(\.text).joined(separator: ", ") }
}
