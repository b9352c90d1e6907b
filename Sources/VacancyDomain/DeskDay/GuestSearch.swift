/// What somebody types to find a booking.
package struct GuestSearch: Hashable, Sendable {
  /// Few enough to leave out a country's code and a trunk prefix, which people write or do not.
  private static let phoneDigitsCompared = 8
  private static let fewestPhoneDigits = 4

  /// As a whole it may be a reference, another system's number, a unit or an id.
  package let text: String

  package init(_ text: String) { self.text = text }

  /// Each must be a part of the guest's name, e-mail address or phone number.
  package var words: [String] {
    let isOnlyPhone = text.allSatisfy { $0.isNumber || $0.isWhitespace || "+-–()./".contains($0) }
    if isOnlyPhone, let ending = Self.ending(ofPhone: text) { return [ending] }
    let words = Self.words(in: text)
    return words.isEmpty ? [text] : words
  }

  static func words(in name: String) -> [String] {
    name.split { $0.isWhitespace || $0 == "," }.map(String.init)
  }

  static func ending(ofPhone phone: String) -> String? {
    let digits = phone.filter { $0.isASCII && $0.isNumber }.drop { $0 == "0" }
    return digits.count < fewestPhoneDigits ? nil : String(digits.suffix(phoneDigitsCompared))
  }
}

extension Guest {
  /// Whether nothing tells the two apart, given that a search for this one's name found the other.
  /// Channels give each stay a new e-mail address, so one detail that agrees is enough.
  package func isSamePerson(asNamesake other: Guest) -> Bool {
    let agreements = [
      zip(emailKey, other.emailKey).map(==), zip(phoneKey, other.phoneKey).map(==),
    ].joined()
    return agreements.isEmpty ? nameLengths == other.nameLengths : agreements.contains(true)
  }

  private var emailKey: [String] { email.map { [$0.trimmed.lowercased()] } ?? [] }
  private var phoneKey: [String] { phone.flatMap(GuestSearch.ending).map { [$0] } ?? [] }

  /// A search finds parts of words. These tell Ann Lee from Anna Leeds.
  private var nameLengths: [Int] { GuestSearch.words(in: name ?? "").map(\.count).sorted() }
}
