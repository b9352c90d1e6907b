import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Option {
  fileprivate static let party = [
    Option("adults", value: "N", "Adults in the room: 2 by default."),
    Option("child-ages", value: "AGES", "The children's ages, such as 4,9."),
    Option("rooms", value: "N", "How many rooms must be free: 1 by default."),
  ]
  fileprivate static let product = [
    Option("room", value: "CODE", "Only this room type."),
    Option("plan", value: "CODE", "Only this rate plan."),
    Option("promo-code", value: "CODE", "The guest's promo code, which also opens a private plan."),
  ]
  fileprivate static let parties = Option(
    "parties", value: "PARTIES",
    "A room for each party: 2,2-4-9 is two adults, and two with children of 4 and 9.")
  fileprivate static let guestLanguage = Option(
    "lang", value: "TAG", "The guest's language, such as de or pt-BR.")
}

extension Command {
  static let calendar = Command(
    name: "calendar", operands: "PROPERTY [MONTH]", summary: "Draw the month view.",
    details: """
      Each day shows the nightly total of its cheapest stay. MONTH is YYYY-MM, and this month by
      default.
      """,
    options: Option.party + [.parties] + Option.product + [
      Option("months", value: "N", "How many months, up to 13."),
      Option("nights", value: "N", "Count only stays of this length."),
      Option("week-start", value: "WEEKDAY", "The first column: monday by default."),
      Option(
        "pad", value: "none|weeks|six_weeks", "Fill the rows with the neighbouring months' days."),
      .guestLanguage, .json,
    ], example: "vacancy calendar harbour 2027-03 --adults 2 --child-ages 4,9", run: showCalendar)

  static let quote = Command(
    name: "quote", operands: "PROPERTY IN OUT",
    summary: "Price a stay, or say why it cannot be booked.",
    details: "IN and OUT are the days of check-in and check-out: \(Day.typedForms).",
    options: Option.party + [.parties] + Option.product + [
      Option("extras", value: "EXTRAS", "The extras to add, such as PARK,COT:2."),
      Option("detail", value: "full|totals", "With totals, only each offer's total."),
      Option("explain", "Show every step of each price, and the value behind each refusal."),
      .guestLanguage, .json,
    ], example: "vacancy quote harbour 2027-03-01 2027-03-03 --explain"
  ) { arguments in
    try arguments.has("parties") ? showCombinations(arguments) : showQuote(arguments)
  }

  static let search = Command(
    name: "search", operands: "[IN] [OUT]",
    summary: "Find each property's cheapest offer for a stay.",
    details: """
      Give the days of check-in and check-out, or else --month and --nights. A day is
      \(Day.typedForms), where today is that of the first property that is searched.
      """,
    options: Option.party + [
      Option("flex", value: "N", "Let the stay move by up to 7 days either way."),
      Option("month", value: "MONTH", "Let the stay start on any day of this month, as YYYY-MM."),
      Option("nights", value: "N", "With --month, the stay's length."),
      Option(
        "arrival-days", value: "DAYS", "With --month, start only on these days, such as fri,sat."),
      Option("properties", value: "CODES", "Only these properties, with commas between them."),
      Option("currency", value: "CODE", "Only properties that sell in this currency."),
      Option("each", value: "property|room|let", "What gets a result: each property by default."),
      Option("near", value: "LAT,LON", "Give distances from this place, such as 38.71,-9.14."),
      Option("within-km", value: "KM", "With --near, only what lies that near."),
      Option("amenities", value: "CODES", "Only what has all of these, such as wifi,pets."),
      Option("min-bedrooms", value: "N", "Only what has at least so many bedrooms."),
      Option("max-total", value: "AMOUNT", "With --currency, only what costs no more."),
      Option("listed", "Only properties that /book shows."),
      Option(
        "sort", value: "code|total|distance",
        "The order: by code unless total, with --currency, or distance, with --near."),
      Option("limit", value: "N", "Results on a page: 50 by default, up to 500."),
      Option("cursor", value: "CURSOR", "Where the last page ended."),
      .guestLanguage, .json,
    ], example: "vacancy search 2027-03-01 2027-03-03 --currency EUR --sort total", run: showSearch)
}

private func showCalendar(_ arguments: Arguments) throws {
  let query = try CalendarQuery(arguments.query(CalendarQuery.names, operands: [nil, "month"]))
  let grids = try arguments.perform(Operations.calendar, query)
  if grids.isStale {
    Terminal.say("Later changes are not shown yet. Run `vacancy worker` or `vacancy recompute`.")
  }
  guard !arguments.wantsJSON else { return Terminal.show(json: try query.answer(from: grids)) }
  let drawing = CalendarDrawing(
    view: try query.monthView(from: grids), property: grids.snapshot.property,
    weekStart: query.shape.weekStart,
    language: arguments["lang"].flatMap(Language.init))
  Terminal.show(drawing.text)
}

private func showQuote(_ arguments: Arguments) throws {
  let query = try QuoteQuery(arguments.stayQuery(QuoteQuery.names))
  if arguments.has("explain") {
    guard !arguments.wantsJSON else {
      throw UsageError("--explain is for reading, and does not go with --json.")
    }
    return Terminal.show(try ExplanationDrawing(query, at: arguments.propertyKey()).text)
  }
  let caller = try TerminalCaller()
  let now = caller.now
  let (snapshot, clock) = try caller.perform(Operations.quote, query, at: arguments.propertyKey())
  guard !arguments.wantsJSON else {
    return Terminal.show(json: try query.answer(from: snapshot, clock: clock))
  }
  let drawing = QuoteDrawing(
    quote: try query.quote(from: snapshot, clock: clock), query: query, property: snapshot.property,
    now: now)
  Terminal.show(drawing.text)
}

private func showCombinations(_ arguments: Arguments) throws {
  let forOneRoom = ["adults", "child-ages", "rooms", "extras", "detail", "explain"]
  if let name = forOneRoom.first(where: arguments.has) {
    throw UsageError("--\(name) does not go with --parties.")
  }
  let query = try CombinationsQuery(arguments.stayQuery(CombinationsQuery.names))
  let caller = try TerminalCaller()
  let now = caller.now
  let key = try arguments.propertyKey()
  let (snapshot, clock) = try caller.perform(Operations.combinations, query, at: key)
  guard !arguments.wantsJSON else {
    return Terminal.show(json: try query.answer(from: snapshot, clock: clock))
  }
  let drawing = CombinationsDrawing(
    combinations: try query.combinations(from: snapshot, clock: clock), stay: query.stay,
    parties: query.criteria.parties, property: snapshot.property, now: now, language: query.language
  )
  Terminal.show(drawing.text)
}

private func showSearch(_ arguments: Arguments) throws {
  let items = arguments.query(SearchQuery.names, operands: ["check_in", "check_out"])
  let query = try SearchQuery(Arguments.resolvingDays(items, today: arguments.todayOfSearch))
  let (results, next) = try TerminalCaller().perform(Operations.search, query)
  guard !arguments.wantsJSON else { return Terminal.show(json: query.answer(results, next: next)) }
  let days = query.isFlexible ? ["Check-in", "Check-out"] : []
  let distance = query.wishes.vicinity == nil ? [] : ["km"]
  let words = ["Property", "Name", "Room", "Plan"] + days
  let header = words + distance + ["Total"]
  let rows = results.map { result in
    let (property, offer) = (result.property, result.offer)
    var row = [property.code.text, result.listing.name(in: query.language)]
    row += property.codes(of: offer.product)
    if query.isFlexible {
      row += [offer.stay.checkIn.description, offer.stay.checkOut.description]
    }
    if let tenths = result.listing.tenthsOfKM { row.append("\(tenths / 10).\(tenths % 10)") }
    return row + [property.currency.format(offer.total), property.currency.code]
  }
  let table = Table.text([header] + rows, numbers: .init(words.count..<header.count))
  Terminal.show(rows.isEmpty ? "No property has an offer for this stay." : table)
  if let next { Terminal.say("There are more. Add --cursor \(next)") }
}

extension Arguments {
  /// When one of these is repeated, its values add up. Of any other flag, the last counts.
  private static let lists: Set = [
    "child_ages", "parties", "extras", "arrival_days", "properties", "amenities",
  ]

  /// The API's parameters, from the flags of the same names and from the operands that stand for
  /// some.
  func query(_ names: [String], operands operandNames: [String?]) -> QueryItems {
    var items: QueryItems = []
    for name in names {
      let values = all(name.replacing("_", with: "-"))
      let counted = Self.lists.contains(name) ? values : values.suffix(1)
      items += counted.map { (name, $0) }
    }
    for case (let name?, let value) in zip(operandNames, operands) { items.append((name, value)) }
    return items
  }

  /// The same, for the operands PROPERTY IN OUT.
  fileprivate func stayQuery(_ names: [String]) throws -> QueryItems {
    try Self.resolvingDays(query(names, operands: [nil, "check_in", "check_out"]), today: today)
  }

  /// The key of the property that the first operand names.
  func propertyKey() throws -> String {
    guard let code = Code(operands[0]) else { throw UnknownProperty(operands[0]) }
    return code.key
  }
}
