import VacancyDomain
import VacancyStore

// The API and the commands read these alike, so that both take the same values and refuse with the
// same words.

extension BookingFilter {
  /// The parameters that choose bookings, apart from those that page through them.
  package static let names = [
    "from", "to", "arriving", "departing", "staying", "status", "reference", "source", "guest",
    "plan", "balance", "unit", "search",
  ]

  package init(_ items: QueryItems) throws(ParameterError) {
    let parameters = try Parameters(
      items, known: Self.names + ["changed_since", "limit", "cursor"])
    self.init()
    nights = Period(from: try parameters.day("from"), to: try parameters.day("to"))
    if let from = nights.from, let to = nights.to, to < from {
      throw ParameterError("to", "must not be before from.")
    }
    arriving = try parameters.day("arriving")
    departing = try parameters.day("departing")
    staying = try parameters.day("staying")
    status = try parameters.choice("status", Booking.Status.self)
    balance = try parameters.choice("balance", Balance.self)
    reference = try parameters.text("reference")
    source = try parameters.text("source")
    plan = try parameters.code("plan")
    unit = try parameters.value("unit", Unit.name, expected: Unit.nameForm)
    guest = try parameters.value(
      "guest", Self.phrase, expected: "part of a name or an e-mail address")
    search = try parameters.value("search", Self.phrase, expected: "some text").map(
      GuestSearch.init)
    changedSince = try parameters.integer("changed_since", 0...Int.max)
    limit = try parameters.integer("limit", 1...500) ?? limit
    cursor = try parameters.value("cursor", Cursor.init, expected: "the 'next' of an earlier page")
  }

  private static func phrase(_ text: String) -> String? {
    let phrase = text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return (1...Guest.Detail.email.maxLength).contains(phrase.unicodeScalars.count) ? phrase : nil
  }
}

extension OccupancyReport.Request {
  package static let names = ["from", "to", "by", "booked_since", "room", "as_of"]

  package init(_ items: QueryItems) throws(ParameterError) {
    let parameters = try Parameters(items, known: Self.names)
    let from = try parameters.requiredDay("from")
    let to = try parameters.requiredDay("to")
    guard to >= from, to - from < OccupancyReport.maxDays else {
      throw ParameterError(
        "to", "must not be before from, and a report has at most \(OccupancyReport.maxDays) days.")
    }
    self.init(from...to, by: try parameters.choice("by", OccupancyReport.Grouping.self) ?? .day)
    asOf = try parameters.day("as_of")
    bookedSince = try parameters.day("booked_since")
    room = try parameters.code("room")
  }
}
