import VacancyOperations

extension Route {
  /// The key is in the query, since the sites that subscribe can send no header.
  static let feeds = [
    Route(
      "feed", .get, "\(property)/rooms/{room}/calendar.ics", Operations.readFeed,
      credentials: .bearerOrQuery, lane: .searches, body: .none, log: .always
    ) { call, read in
      _ = try call.query("key")
      let calendar = try await read(call["room"])
      return Reply(calendar, type: "text/calendar; charset=utf-8", mayGzip: true)
    }
  ]
}
