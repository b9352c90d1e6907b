import VacancyDomain
import VacancyExport
import VacancyStore

extension Operations {
  /// It is handed to `output` a chunk at a time, so that a long one needs no more memory.
  package static let export = Operation(for: .granted(.administer)) {
    (context, request: (what: Export, period: Period, output: ([UInt8]) throws -> Void)) in
    try request.what.write(
      of: context.code.text, within: request.period, from: context.database, to: request.output)
  }

  /// The outgoing calendar of a room type, which must be the one that the caller's key is for.
  package static let readFeed = Operation(for: .granted(.readFeed)) { (context, named: String) in
    guard let key = context.principal.key, let room = key.room, let feed = key.feed,
      try context.room(room, goesBy: named.lowercased())
    else { throw Denial.forbidden("This key is for another room type.") }
    do {
      let body = try CalendarFeed.body(
        from: context.database, property: context.key, room: room, feed: feed, at: context.now)
      if !key.hasReadFeed { try context.database.session { try $0.noteFeedRead(with: key) } }
      return body
    } catch let refusal as Refusal {
      throw NotFound(refusal.message)
    }
  }
}

extension Context {
  /// A channel goes on using the address that it was given before the room type got a new code.
  fileprivate func room(_ room: String, goesBy name: String) throws -> Bool {
    guard name != room else { return true }
    let history = try database.session { try $0.renamingHistory(of: key) }
    return history.room(room, wasCalled: name)
  }
}
