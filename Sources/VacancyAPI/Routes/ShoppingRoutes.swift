import VacancyDomain
import VacancyJSON
import VacancyStore

extension Service {
  /// A month that has been sent before is answered on the event loop, without the database.
  func calendar(_ call: Call) throws {
    let question = try CalendarQuery(call.request.query)
    let key = CalendarCache.Key(property: try call.propertyKey(), question: question, gzip: call.request.acceptsGzip)
    try limits.admit(promoCode: question.criteria.promoCode, of: call)
    let last = calendars[key]
    if let last, let shelf = shelfInMemory(for: key), last.edition == CalendarCache.Edition(shelf) {
      metrics.cacheHits.add()
      return call.send(last.view)
    }
    metrics.cacheMisses.add()
    if calendars.follow(key, with: call) { return }
    let deliver: @Sendable (Result<Representation, any Error>) -> Void = { [calendars] view in
      for call in [call] + calendars.followers(of: key) { call.attempt { call.send(try view.get()) } }
    }
    let work: @Sendable () -> Void = { deliver(Result { try self.view(for: key) }) }
    let isTaken = last != nil && lanes.refreshes.submit(work) || lanes.shopping.submit(work)
    if !isTaken { deliver(.failure(Problem.overloaded)) }
  }

  private func shelfInMemory(for key: CalendarCache.Key) -> GridView? {
    let reach = key.question.shape.monthsRead
    guard watcher.isDatabaseDown else { return shop.readyView(key.property, at: shop.time, reach: reach) }
    return shop.lastView(key.property, at: shop.time, reach: reach)
  }

  private func view(for key: CalendarCache.Key) throws -> Representation {
    let shape = key.question.shape
    let shelf: GridView
    do {
      if let held = shelfInMemory(for: key) {
        shelf = held
      } else {
        try requireDatabase()
        shelf = try shop.shelf(key.property, reach: shape.monthsRead)
      }
    } catch  where error.isOutage {
      guard let last = shop.lastView(key.property, at: shop.time, reach: shape.monthsRead) else { throw error }
      shelf = last
    }
    let edition = CalendarCache.Edition(shelf)
    if let last = calendars[key], last.edition == edition { return last.view }
    let selection = try ResolvedCriteria(key.question.criteria, at: shelf.snapshot.property)
    let body = shelf.answer(MonthView(shape, for: selection, in: shelf.snapshot.grids, clock: shelf.clock))
    let view = Representation(body, type: MediaType.json, gzip: key.gzip)
    calendars.store((edition, view), for: key)
    return view
  }

  func answer<ShoppingQuery: LiveQuery>(_ question: ShoppingQuery, _ call: Call) throws {
    try limits.admit(promoCode: question.promoCode, of: call)
    try requireDatabase()
    try FreshAnswer(to: question, of: call, by: self).start()
  }

  func search(_ call: Call) throws {
    let question = try SearchQuery(call.request.query)
    try requireDatabase()
    call.attempt(on: lanes.searches) { [shop] in
      let (results, next) = try shop.search(question)
      call.send(Answer.search(results, next: next), mayGzip: true)
    }
  }
}

extension GridView {
  package func answer(_ view: MonthView) -> [UInt8] {
    Answer.calendar(view, of: snapshot.property, clock: clock, revision: snapshot.revision, stale: isStale)
  }
}
