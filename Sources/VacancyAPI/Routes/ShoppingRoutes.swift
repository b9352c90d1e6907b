import VacancyDomain
import VacancyJSON
import VacancyStore

extension Service {
  /// A month that has been sent before is answered on the event loop, without the database.
  func calendar(_ call: Call) throws {
    let question = try CalendarQuestion(call.request.query)
    let miss = CalendarCache.Miss(property: try call.propertyKey(), question: question, gzip: call.request.acceptsGzip)
    try limits.admit(promoCode: question.wishes.promoCode, of: call)
    if calendars.isOn, let shelf = shelfInMemory(for: miss),
      let view = calendars[try CalendarCache.Key(miss, on: shelf)]
    {
      metrics.cacheHits.add()
      return call.send(view)
    }
    metrics.cacheMisses.add()
    if calendars.follow(miss, with: call) { return }
    let deliver: @Sendable (Result<Representation, any Error>) -> Void = { [calendars] view in
      for call in [call] + calendars.followers(of: miss) { call.attempt { call.send(try view.get()) } }
    }
    if !lanes.shopping.submit({ deliver(Result { try self.view(for: miss) }) }) {
      deliver(.failure(Problem.overloaded))
    }
  }

  private func shelfInMemory(for miss: CalendarCache.Miss) -> Shelf? {
    let reach = miss.question.shape.monthsRead
    guard watcher.isDatabaseDown else { return shop.readyShelf(miss.property, at: shop.time, reach: reach) }
    return shop.lastShelf(miss.property, at: shop.time, reach: reach)
  }

  private func view(for miss: CalendarCache.Miss) throws -> Representation {
    let shape = miss.question.shape
    let shelf: Shelf
    do {
      if let held = shelfInMemory(for: miss) {
        shelf = held
      } else {
        try requireDatabase()
        shelf = try shop.shelf(miss.property, reach: shape.monthsRead)
      }
    } catch  where error.isOutage {
      guard let last = shop.lastShelf(miss.property, at: shop.time, reach: shape.monthsRead) else { throw error }
      shelf = last
    }
    let key = try CalendarCache.Key(miss, on: shelf)
    if let known = calendars[key] { return known }
    let body = shelf.answer(MonthView(shape, for: key.selection, in: shelf.snapshot.grids, clock: shelf.clock))
    let view = Representation(body, type: MediaType.json, gzip: miss.gzip)
    calendars.store(view, for: key)
    return view
  }

  func answer<Question: FreshQuestion>(_ question: Question, _ call: Call) throws {
    try limits.admit(promoCode: question.promoCode, of: call)
    try requireDatabase()
    try FreshAnswer(to: question, of: call, by: self).start()
  }

  func search(_ call: Call) throws {
    let question = try SearchQuestion(call.request.query)
    try requireDatabase()
    call.attempt(on: lanes.searches) { [shop] in
      let (results, next) = try shop.search(question)
      call.send(Answer.search(results, next: next), mayGzip: true)
    }
  }
}

extension Shelf {
  package func answer(_ view: MonthView) -> [UInt8] {
    Answer.calendar(view, of: snapshot.property, clock: clock, revision: snapshot.revision, stale: isStale)
  }
}
