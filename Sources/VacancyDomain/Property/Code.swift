/// The short name of a property, room type, plan, promotion, charge or feed. Letter case does not
/// tell codes apart.
package struct Code: Hashable, Sendable, CustomStringConvertible {
  package static let form = "1 to 64 letters, digits, '_' or '-'"

  /// As it was written.
  package let text: String
  /// In lower case, as it is compared and stored.
  package let key: String

  package init?(_ text: some StringProtocol) {
    guard (1...64).contains(text.utf8.count), text.utf8.allSatisfy(Self.isAllowed) else {
      return nil
    }
    self.text = String(text)
    // Most codes in requests are in lower case already, and then the two strings share their
    // storage.
    key = text.utf8.contains(where: Self.isCapital) ? self.text.lowercased() : self.text
  }

  @inline(__always)
  private static func isCapital(_ byte: UInt8) -> Bool {
    byte >= UInt8(ascii: "A") && byte <= UInt8(ascii: "Z")
  }

  @inline(__always)
  private static func isAllowed(_ byte: UInt8) -> Bool {
    let isSmallLetter = byte >= UInt8(ascii: "a") && byte <= UInt8(ascii: "z")
    let isMark = byte == UInt8(ascii: "_") || byte == UInt8(ascii: "-")
    return isSmallLetter || isCapital(byte) || byte.digit != nil || isMark
  }

  package var description: String { text }
  package static func == (left: Code, right: Code) -> Bool { left.key == right.key }
  package func hash(into hasher: inout Hasher) { hasher.combine(key) }
}

extension Sequence<Code> {
  /// For a message, such as `DBL, STE`.
  package var listed: String { map(\.text).joined(separator: ", ") }
}
