import VacancyDomain

/// An event that a channel's calendar marks as a reservation.
package struct CalendarStay: Hashable, Sendable {
  /// Stands for the number of one that has none. It meets no booking, but is known not to be an
  /// echo.
  package static let noNumber = "reserved"

  package let number: String
  package let nights: Range<Day>
}
