import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping

private typealias Schema = ToolSchema

extension Tool {
  static let searchStays = Tool(
    "search_stays",
    """
    Finds stays that can be booked, each with its lowest total. Give check_in and check_out, or \
    month and nights. Give currency to get the cheapest first.
    """,
    query: Schema.stay + openDates + Schema.party + filters + Schema.language + Schema.cursor,
    required: [],
    output: Schema.object(
      [("results", Schema.list(of: result)), ("today", Schema.text)] + Schema.note + Schema.rest,
      required: ["results"]),
    route: Route(
      "mcp_search_stays", .post, "/mcp", Operations.search,
      lane: .searches, body: .none, log: .failuresOnly
    ) { call, search in
      let query = try SearchQuery(withDefaults(call.request.query))
      let (results, next) = try await search(query)
      let body = BriefAnswer.search(
        results, next: next, language: query.language, withDates: query.isFlexible,
        today: call.now.utc.day)
      return .json(body)
    })

  private static let openDates: Arguments = [
    ("flex", Schema.integer("Days by which the stay may move")),
    ("month", Schema.month), ("nights", Schema.integer),
    ("arrival_days", Schema.list(of: Schema.text("Such as sat"))),
  ]

  private static let filters: Arguments = [
    ("each", Schema.text("let gives each holiday let its own result, and room each room type")),
    ("near", Schema.text("LAT,LON")), ("within_km", #"{"type": "number"}"#),
    ("amenities", Schema.list(of: Schema.choice(Amenity.allCases.map(\.rawValue)))),
    ("min_bedrooms", Schema.integer), ("max_total", Schema.text("Needs currency")),
    ("currency", Schema.text("Only properties that sell in it, such as EUR")),
    ("properties", Schema.list(of: Schema.text)),
    ("sort", Schema.choice(SearchQuery.Order.allCases.map(\.rawValue))),
    ("limit", Schema.integer),
  ]

  private static let result = Schema.object(
    ["property", "room", "name", "check_in", "check_out", "currency", "total"].map {
      ($0, Schema.text)
    } + [("distance_km", #"{"type": "number"}"#)],
    required: ["property", "room", "currency", "total"])

  /// A page is short, so it should start with the best.
  private static func withDefaults(_ items: QueryItems) -> QueryItems {
    func has(_ name: String) -> Bool { items.contains { $0.name == name } }
    let resultsHaveDates = has("month") || has("flex")
    var defaults: QueryItems = [("limit", resultsHaveDates ? "4" : "5")]
    if has("near") {
      defaults.append(("sort", "distance"))
    } else if has("currency") {
      defaults.append(("sort", "total"))
    }
    return items + defaults.filter { !has($0.name) }
  }
}
