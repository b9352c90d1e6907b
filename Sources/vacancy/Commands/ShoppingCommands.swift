import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Command {
  private static let partyOptions = [
    Option("adults", value: "N", "Adults in the room: 2 by default."),
    Option("child-ages", value: "AGES", "The children's ages, such as 4,9."),
    Option("rooms", value: "N", "How many rooms must be free: 1 by default."),
  ]
  private static let productOptions = [
    Option("room", value: "CODE", "Only this room type."), Option("plan", value: "CODE", "Only this rate plan."),
    Option("promo-code", value: "CODE", "The guest's promo code."),
  ]

  static let calendar = Command(
    name: "calendar", operands: "PROPERTY [MONTH]", summary: "Draw the month view.",
    details: "Each day shows the nightly total of its cheapest stay. MONTH is YYYY-MM, and this month by default.",
    options: partyOptions + productOptions + [
      Option("months", value: "N", "How many months, up to 13."),
      Option("nights", value: "N", "Count only stays of this length."),
      Option("week-start", value: "WEEKDAY", "The first column: monday by default."),
      Option("pad", value: "none|weeks|six_weeks", "Fill the rows with the neighbouring months' days."), .json,
    ], example: "vacancy calendar harbour 2027-03 --adults 2 --child-ages 4,9"
  ) { arguments in
    let question = try CalendarQuery(arguments.query(CalendarQuery.names, operands: [nil, "month"]))
    let shelf = try Environment.shop().view(of: arguments.propertyKey(), reach: question.shape.monthsRead)
    let view = try question.monthView(from: shelf)
    if shelf.isStale { Terminal.say("Later changes are not shown yet. Run `vacancy worker` or `vacancy recompute`.") }
    guard !arguments.wantsJSON else { return Terminal.show(json: try question.answer(from: shelf)) }
    Terminal.show(
      CalendarDrawing(view: view, property: shelf.snapshot.property, weekStart: question.shape.weekStart).text)
  }

  static let quote = Command(
    name: "quote", operands: "PROPERTY IN OUT", summary: "Price a stay, or say why it cannot be booked.",
    details: "IN and OUT are the days of check-in and check-out, as YYYY-MM-DD.",
    options: partyOptions + productOptions + [
      Option("detail", value: "full|totals", "With totals, only each offer's total."),
      Option("explain", "Show every step of each price, and the value behind each refusal."), .json,
    ], example: "vacancy quote harbour 2027-03-01 2027-03-03 --explain"
  ) { arguments in
    let question = try QuoteQuery(arguments.query(QuoteQuery.names, operands: [nil, "check_in", "check_out"]))
    guard !arguments.has("explain") else {
      guard !arguments.wantsJSON else { throw UsageError("--explain is for reading, and does not go with --json.") }
      return Terminal.show(try ExplanationDrawing(question, at: arguments.propertyKey()).text)
    }
    let snapshot = try Environment.shop().liveGrids(arguments.propertyKey()) { _ in
      Quote.days(for: question.stay).months
    }
    let (property, clock) = (snapshot.property, snapshot.property.clock(at: try Environment.clock().now))
    guard !arguments.wantsJSON else { return Terminal.show(json: try question.answer(from: snapshot, clock: clock)) }
    let quote = Quote(
      question.stay, for: try ResolvedCriteria(question.criteria, at: property), in: snapshot.grids, clock: clock)
    Terminal.show(QuoteDrawing(quote: quote, question: question, property: property).text)
  }

  static let search = Command(
    name: "search", operands: "IN OUT", summary: "Find each property's cheapest offer for a stay.",
    options: partyOptions + [
      Option("properties", value: "CODES", "Only these properties, with commas between them."),
      Option("currency", value: "CODE", "Only properties that sell in this currency."),
      Option("sort", value: "code|total", "The order: by code unless total, which needs --currency."),
      Option("limit", value: "N", "Results on a page: 50 by default, up to 500."),
      Option("cursor", value: "CURSOR", "Where the last page ended."), .json,
    ], example: "vacancy search 2027-03-01 2027-03-03 --currency EUR --sort total"
  ) { arguments in
    let question = try SearchQuery(arguments.query(SearchQuery.names, operands: ["check_in", "check_out"]))
    let (results, next) = try Environment.shop().search(question)
    guard !arguments.wantsJSON else { return Terminal.show(json: Answer.search(results, next: next)) }
    let rows = results.map { property, offer in
      [property.code.text, property.name] + property.codes(of: offer.product)
        + [property.currency.format(offer.total), property.currency.code]
    }
    let table = Table.text([["Property", "Name", "Room", "Plan", "Total"]] + rows, numbers: [4])
    Terminal.show(rows.isEmpty ? "No property has an offer for this stay." : table)
    if let next { Terminal.say("There are more. Add --cursor \(next)") }
  }
}

extension Arguments {
  /// The API's parameters, from the flags of the same names and from the operands that stand for some.
  fileprivate func query(_ names: [String], operands operandNames: [String?]) -> [(name: String, value: String)] {
    let flags = names.compactMap { name in self[name.replacing("_", with: "-")].map { (name, $0) } }
    return flags + zip(operandNames, operands).compactMap { name, value in name.map { ($0, value) } }
  }

  /// The key of the property that the first operand names.
  func propertyKey() throws -> String {
    guard let code = Code(operands[0]) else { throw UnknownProperty(operands[0]) }
    return code.key
  }
}

extension Environment {
  fileprivate static func shop() throws -> GridLoader {
    let clock = try clock()
    let replica = self["DATABASE_READ_URL"].map { connect(to: $0, connections: 1, allowsStandby: true) }
    return GridLoader(try database(connections: 1), replica: replica, clock: clock)
  }
}
