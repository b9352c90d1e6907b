import VacancyDomain
import VacancyExport
import VacancyStore

extension Service {
  func imports(_ call: Call) throws {
    throw Problem.overloaded
  }

  /// The key is in the query, since the sites that subscribe can send no header.
  func feed(_ call: Call) throws {
    let (property, room) = (try call.propertyKey(), call.parameters[1].lowercased())
    let secret = try Parameters(call.request.query, known: ["key"]).value("key", \.self, expected: "a key")
    try requireDatabase()
    call.attempt(on: lanes.searches) { [self] in
      let caller = try secret.map { try Caller(secret: $0, in: database) } ?? Caller(of: call, in: database)
      let key = try caller.require(.feed, for: property)
      guard key.room == room, let feed = key.feed else { throw Problem.forbidden("This key is for another room type.") }
      do {
        let body = try CalendarFeed.body(from: database, property: property, room: room, feed: feed, at: shop.clock.now)
        call.send(body, type: "text/calendar; charset=utf-8", mayGzip: true)
      } catch let refusal as Refusal {
        throw Problem.notFound(refusal.description)
      }
    }
  }
}
