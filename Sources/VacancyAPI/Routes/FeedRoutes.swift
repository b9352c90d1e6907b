import VacancyDomain
import VacancyExport
import VacancyStore

extension Route {
  /// The key is in the query, since the sites that subscribe can send no header.
  static let feeds = [
    Route(
      "feed", .get, "\(property)/rooms/{room}/calendar.ics", access: .keyOrQuery(.feed), lane: .searches, body: .none,
      log: .always, handler: sendFeed)
  ]
}

private func sendFeed(_ call: Call) throws {
  _ = try call.query("key")
  let key = try call.key()
  let room = call["room"].lowercased()
  guard key.room == room, let feed = key.feed else { throw Problem.forbidden("This key is for another room type.") }
  do {
    let body = try CalendarFeed.body(
      from: call.database, property: call.propertyKey(), room: room, feed: feed, at: call.now)
    if !key.hasReadFeed { try call.database.session { try $0.noteFeedRead(with: key) } }
    call.send(body, type: "text/calendar; charset=utf-8", mayGzip: true)
  } catch let refusal as Refusal {
    throw Problem.notFound(refusal.description)
  }
}
