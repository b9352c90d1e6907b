/// The nights from check-in up to, but not including, check-out.
public struct Stay: Hashable, Sendable {
  /// The lengths that a stay can have.
  public static let allowedNights: ClosedRange<Int> = 1...30

  /// The day of arrival.
  public let checkIn: Day
  /// The day of departure.
  public let checkOut: Day

  /// Fails unless it is 1 to 30 nights long.
  public init?(checkIn: Day, checkOut: Day) {
    self.init(checkIn: checkIn, nights: checkIn.distance(to: checkOut))
  }

  /// Fails unless it is 1 to 30 nights long.
  public init?(checkIn: Day, nights: Int) {
    guard Self.allowedNights.contains(nights) else { return nil }
    self.checkIn = checkIn
    self.checkOut = checkIn.advanced(by: nights)
  }

  /// The nights, each named by the day on which it starts.
  public var nights: Range<Day> { checkIn..<checkOut }
}
