import VacancyDomain
import VacancyExport
import VacancyStore

extension Route {
  /// The key is in the query, since the sites that subscribe can send no header.
  static let feeds = [
    Route(
      "feed", .get, "\(property)/rooms/{room}/calendar.ics", access: .granted(.readFeed),
      credentials: .bearerOrQuery,
      lane: .searches, body: .none,
      log: .always, handler: sendFeed)
  ]
}

private func sendFeed(_ call: Call) throws {
  _ = try call.query("key")
  let key = try call.key()
  guard let room = key.room, let feed = key.feed, try call.names(room: room) else {
    throw Problem.forbidden("This key is for another room type.")
  }
  do {
    let body = try CalendarFeed.body(
      from: call.database, property: call.propertyKey(), room: room, feed: feed, at: call.now)
    if !key.hasReadFeed { try call.database.session { try $0.noteFeedRead(with: key) } }
    call.send(body, type: "text/calendar; charset=utf-8", mayGzip: true)
  } catch let refusal as Refusal {
    throw Problem.notFound(refusal.description)
  }
}

extension Call {
  /// A channel goes on using the address that it was given before the room type got a new code.
  fileprivate func names(room: String) throws -> Bool {
    let named = self["room"].lowercased()
    guard named != room else { return true }
    let history = try database.session { try $0.renamingHistory(of: propertyKey()) }
    return history.room(room, wasCalled: named)
  }
}
