import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

private typealias Schema = ToolSchema

extension Tool {
  static let describeProperty = Tool(
    "describe_property",
    """
    A property's contact details, times, and the names of its rooms (or lets) and plans, by code. \
    Give room or plan for that one's details. get_quote has the terms of payment and cancellation.
    """,
    query: Schema.property + Schema.product + Schema.language + Schema.cursor,
    required: ["property"],
    output: Schema.object(outline + details + Schema.rest, required: ["name", "currency"]),
    route: .tool("mcp_describe_property", for: Operations.describeProperty) { call in
      try FreshAnswer<BriefPropertyQuery>(to: call).start()
    })

  private static let facts = [
    "name", "currency", "today", "time_zone", "check_in_time", "check_out_time", "public_booking",
    "terms_url", "location",
  ]

  private static let outline: Arguments =
    facts.map { ($0, Schema.text) } + [("amenities", Schema.list(of: Schema.text))]
    + ["contact", "plans", "rooms"].map { name in
      (name, #"{"type": "object", "additionalProperties": \#(Schema.text)}"#)
    }

  private static let details: Arguments = [
    ("room", #"{"type": "object"}"#), ("plan", #"{"type": "object"}"#),
    ("texts", Schema.list(of: Schema.object([("of", Schema.text), ("text", Schema.text)]))),
  ]
}

private struct BriefPropertyQuery: LiveQuery {
  private let query: PropertyQuery
  private let language: Language?
  private let cursor: Int

  init(_ items: QueryItems) throws {
    let paged = try PagedItems(items)
    query = try PropertyQuery(paged.others)
    language = try Parameters(paged.others, known: Criteria.names).language()
    cursor = paged.cursor
  }

  var criteria: Criteria { query.criteria }
  var days: Range<Day>? { query.days }

  func cost(at property: Property) -> Duration { query.cost(at: property) }

  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    _ = try ResolvedCriteria(criteria, at: snapshot.property)
    return BriefAnswer.property(
      snapshot.property, for: criteria, clock: clock, language: language, cursor: cursor)
  }
}
