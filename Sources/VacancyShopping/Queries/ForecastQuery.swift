import VacancyDomain

extension ForecastTable.Request {
  package init(_ items: QueryItems) throws(ParameterError) {
    let parameters = try Parameters(items, known: ["from", "to", "room", "as_of"])
    let from = try parameters.requiredDay("from")
    let to = try parameters.requiredDay("to")
    guard to >= from, to - from < ForecastTable.maxNights else {
      let limit = "a forecast has at most \(ForecastTable.maxNights) nights"
      throw ParameterError("to", "must not be before from, and \(limit).")
    }
    self.init(from...to)
    room = try parameters.code("room")
    asOf = try parameters.day("as_of")
  }
}
