import VacancyDomain

/// A list of reservations that loads with no options. Its headers are in the language files.
enum BookingSystem: String, CaseIterable {
  case airbnb
  case bookingCom = "booking.com"
  /// The lists of Booking.com's finance pages, and of its accounts for several properties.
  case bookingComStatement = "booking.com statement"
  case cloudbeds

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

  var isBookingCom: Bool { self == .bookingCom || self == .bookingComStatement }

  /// That of its bookings, where a row names none.
  var source: String { isBookingCom ? Self.bookingCom.rawValue : rawValue }

  var writer: BookingFacts.Writer {
    BookingFacts.Writer(key: rawValue, name: name, isChannel: false)
  }

  /// What the report says first of such a file.
  var introduction: Message {
    let total: Message =
      switch self {
      case .airbnb: "the host's earnings, and not what the guest paid"
      case .bookingCom, .bookingComStatement: "the price before commission is taken off"
      case .cloudbeds: "the grand total, with taxes and extras"
      }
    return "It is read as \(name) of reservations. Each total is \(total)."
  }

  private var name: String {
    switch self {
    case .airbnb: "Airbnb's list"
    case .bookingCom: "Booking.com's list"
    case .bookingComStatement: "Booking.com's statement"
    case .cloudbeds: "Cloudbeds' list"
    }
  }

  private var tellingColumns: [String] {
    switch self {
    case .airbnb: ["reference", "check_in", "total"]
    case .bookingCom: ["reference", "booked_by", "total"]
    case .bookingComStatement: ["reference", "booked_by", "total", "commission"]
    case .cloudbeds: ["reference", "channel_reference"]
    }
  }

  private func keys(of column: String) -> [String] {
    SheetLanguage.all.flatMap { $0.exports[rawValue]?[column] ?? [] }.map { Vocabulary.key($0) }
  }
}
