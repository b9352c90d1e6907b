import VacancyOperations

private typealias Schema = ToolSchema

extension Tool {
  static let getCalendar = Tool(
    "get_calendar",
    """
    Every day of a month on which a stay can begin. '6-8|2-5,7|2=240.00' means: arrive on the \
    6th to 8th, for 2 to 5 or 7 nights; for example 2 nights cost 240.00 in all. Give nights for \
    the lowest totals of that length, and room for one room type or let.
    """,
    query: Schema.property + [("month", Schema.month), ("nights", Schema.integer)] + Schema.party
      + Schema.product,
    required: ["property"],
    output: Schema.object(members, required: ["month", "currency", "arrivals"]),
    route: .tool("mcp_get_calendar", for: Operations.calendar) { call in
      try CalendarAnswer(to: call, isBrief: true).start()
    })

  private static let members: Arguments =
    ["month", "currency", "today", "first_day", "last_day", "note"].map { ($0, Schema.text) }
    + [("stale", #"{"type": "boolean"}"#), ("arrivals", Schema.list(of: Schema.text))]
}
