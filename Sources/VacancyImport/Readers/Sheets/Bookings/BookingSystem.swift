import VacancyDomain

/// A system whose list of reservations loads with no options. Its headers are in the language files.
enum BookingSystem: String, CaseIterable {
  case airbnb
  case bookingCom = "booking.com"

  /// Tells an export by headers that together only it has.
  init?(titles: [String]) {
    let keys = Set(titles.prefix(100).map { Vocabulary.key($0.prefix(200)) })
    let hasStatus = keys.contains { Vocabulary.bookings(.translated).column($0) == "status" }
    let system = Self.allCases.first { system in
      system.tellingColumns.allSatisfy { column in !keys.isDisjoint(with: system.keys(of: column)) }
    }
    guard hasStatus, let system else { return nil }
    self = system
  }

  var writer: BookingFacts.Writer {
    BookingFacts.Writer(key: rawValue, name: self == .airbnb ? "Airbnb's list" : "Booking.com's list", isChannel: false)
  }

  /// What the report says first of such a file.
  var introduction: String {
    switch self {
    case .airbnb:
      "It is read as Airbnb's list of reservations. Each total is the host's earnings, and not what the guest paid."
    case .bookingCom:
      "It is read as Booking.com's list of reservations. Each total is the price before commission is taken off."
    }
  }

  private var tellingColumns: [String] {
    self == .airbnb ? ["reference", "check_in", "total"] : ["reference", "booked_by", "total"]
  }

  private func keys(of column: String) -> [String] {
    SheetLanguage.all.flatMap { $0.exports[rawValue]?[column] ?? [] }.map { Vocabulary.key($0) }
  }
}
