import VacancyDomain
import VacancyShopping
import VacancyStore

extension BookingFilter {
  init(_ items: QueryItems) throws(ParameterError) {
    let parameters = try Parameters(
      items, known: ["from", "to", "status", "reference", "changed_since", "limit", "cursor"])
    self.init()
    nights = Period(from: try parameters.day("from"), to: try parameters.day("to"))
    if let from = nights.from, let to = nights.to, to < from { throw ParameterError("to", "must not be before from.") }
    status = try parameters.choice("status", Booking.Status.self)
    reference = try parameters.text("reference")
    changedSince = try parameters.integer("changed_since", 0...Int.max)
    limit = try parameters.integer("limit", 1...500) ?? limit
    cursor = try parameters.value("cursor", Cursor.init, expected: "the 'next' of an earlier page")
  }
}
