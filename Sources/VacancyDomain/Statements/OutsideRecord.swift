/// A number that another system has given a booking.
package struct OutsideNumber: Hashable, Sendable {
  package static let channex = "channex"
  package static let airbnb = "airbnb"
  package static let cloudbeds = "cloudbeds"

  /// As `system(named:)` gives it. It is empty where a sheet named no source.
  package let system: String
  package let number: String

  package init(_ number: String, from source: String) {
    system = Self.system(named: source)
    self.number = number
  }

  /// A source's letters and digits, in lower case, so that `Booking.com` and `BookingCom` are one.
  package static func system(named source: String) -> String {
    guard source.utf8.contains(where: { !(UInt8(ascii: "a")...UInt8(ascii: "z")).contains($0) })
    else { return source }
    let system = source.lowercased().filter { $0.isLetter || $0.isNumber }
    return system.isEmpty ? source : system
  }
}

/// What other systems have said of a booking.
package struct OutsideRecord: Hashable, Sendable {
  package var numbers: [OutsideNumber] = []
  /// The booking as it was first made or loaded. It is `nil` until the booking changes.
  package var original: Statement?
  /// What each writer last stated, by its key. A writer that has only repeated `original` has none.
  package var statements: [String: Statement] = [:]
  package var deskMarks = DeskMarks()
  /// Where one of them and the desk disagree, in sentences, until the desk next writes to the
  /// booking.
  package var conflicts: [String] = []

  package init() {}

  subscript(writer: String) -> Statement? {
    get { statements[writer] }
    set { statements[writer] = newValue }
  }

  package mutating func learn(_ more: [OutsideNumber]) {
    for number in more where !numbers.contains(number) { numbers.append(number) }
  }

  mutating func note(conflict: String) {
    if !conflicts.contains(conflict) { conflicts.append(conflict) }
  }

  /// A phone number could be guessed from its digest.
  mutating func forgetGuest() {
    original?.forgetGuest()
    for writer in statements.keys { statements[writer]?.forgetGuest() }
  }
}
