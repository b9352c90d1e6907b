import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

private typealias Schema = ToolSchema

extension Tool {
  static let getQuote = Tool(
    "get_quote",
    """
    Exact offers for a stay, each room type's cheapest first. A total is for one room, with all \
    taxes and fees. Cancelling is free until a penalty's from; one without from starts at booking. \
    Give room for its plans, and plan too for its extras. If there is no offer, the error has the \
    nearest stays.
    """,
    query: Schema.property + Schema.stay + Schema.party + Schema.product
      + [("extras", Schema.list(of: Schema.text("CODE or CODE:COUNT")))]
      + Schema.language + Schema.cursor,
    required: ["property", "check_in", "check_out"],
    output: Schema.object(members + Schema.rest, required: ["currency"]),
    route: .tool("mcp_get_quote", for: Operations.quote) { call in
      try FreshAnswer<BriefQuoteQuery>(to: call).start()
    })

  private static let offer = Schema.object(
    Schema.terms + [("name", Schema.text)],
    required: ["room", "plan", "total", "due_now", "cancellation"])

  private static let extra = Schema.object(["code", "name", "amount"].map { ($0, Schema.text) })

  private static let members: Arguments = [
    ("currency", Schema.text), ("idempotency_key", Schema.text),
    ("offers", Schema.list(of: offer)), ("extras", Schema.list(of: extra)),
  ]
}

private struct BriefQuoteQuery: LiveQuery {
  private let query: QuoteQuery
  private let cursor: Int

  init(_ items: QueryItems) throws {
    let paged = try PagedItems(items)
    query = try QuoteQuery(paged.others)
    cursor = paged.cursor
  }

  var criteria: Criteria { query.criteria }
  var days: Range<Day>? { query.days }

  func cost(at property: Property) -> Duration { query.cost(at: property) }

  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    let property = snapshot.property
    let resolved = try ResolvedCriteria(criteria, at: property)
    let quoter = Quoter(query.stay, for: resolved, in: snapshot.grids, clock: clock)
    let key = property.policy.publicBooking == .none ? nil : HoldKey().text
    let offers = BriefAnswer.quote(
      by: quoter, language: query.language, cursor: cursor, idempotencyKey: key)
    if let offers { return offers }

    let nearest = Quote.alternatives(
      to: query.stay, for: resolved, in: snapshot.grids, clock: clock)
    throw Problem(
      unavailable: BriefAnswer.reasons(by: quoter, language: query.language), nearest: nearest,
      at: property)
  }
}

extension Problem {
  /// For an agent. `reasons` is an object whose members say why.
  init(unavailable reasons: [UInt8], nearest: [PricedStay], at property: Property) {
    let advice: Message =
      nearest.isEmpty
      ? "Nor can one near it. Change the guests or the room, or look for dates with get_calendar."
      : "Take one of the alternatives, or change the guests or the room."
    self.init(409, "unavailable", Message("This stay cannot be booked.").then(advice))
    let alternatives = BriefAnswer.alternatives(nearest, at: property)
    extensions = { json in
      json.put(membersOf: reasons)
      json.put(membersOf: alternatives)
    }
  }
}
