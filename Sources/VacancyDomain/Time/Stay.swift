/// The nights from check-in up to, but not including, check-out.
package struct Stay: Hashable, Sendable {
  /// The longest that a guest can shop for or book.
  package static let maxNights = 30
  /// The longest that an admin can force.
  package static let maxForcedNights = 366
  package static let allowedNights: ClosedRange<Int> = 1...maxNights

  package let checkIn: Day
  package let checkOut: Day

  package init(checkIn: Day, checkOut: Day, upTo longest: Int = maxNights) throws(Refusal) {
    guard checkOut > checkIn else { throw .stayTooShort }
    guard checkOut - checkIn <= longest else { throw .stayTooLong }
    self.checkIn = checkIn
    self.checkOut = checkOut
  }

  /// For a length that is known to be allowed, such as one from `StayLengths`.
  init(checkIn: Day, length: Int) {
    assert(Self.allowedNights.contains(length))
    self.checkIn = checkIn
    checkOut = checkIn + length
  }

  @inlinable package var length: Int { checkOut - checkIn }
  @inlinable package var nights: Range<Day> { checkIn..<checkOut }

  /// The nights and the day of departure: every day on which a rule is read.
  package var days: Range<Day> { checkIn..<checkOut + 1 }

  /// The indices of the nights that fall within a period.
  func indices(within period: Period) -> Range<Int> {
    let start = period.from.map { min(length, max(0, $0 - checkIn)) } ?? 0
    let end = period.to.map { min(length, $0 - checkIn + 1) } ?? length
    return start..<max(start, end)
  }
}

/// The days `from` … `to`, both included. A missing end is open.
package struct Period: Hashable, Sendable {
  package var from: Day?
  package var to: Day?

  package init(from: Day? = nil, to: Day? = nil) {
    self.from = from
    self.to = to
  }

  package func contains(_ day: Day) -> Bool {
    if let from, day < from { return false }
    if let to, day > to { return false }
    return true
  }
}
