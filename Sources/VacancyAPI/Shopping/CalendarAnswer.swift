import Postgres
import VacancyDomain
import VacancyShopping

/// Answers a request for a month view. One that has been sent before is answered on the event loop, without the
/// database, and so is a brief one while the loop has time to spare. The others go to a lane, and equal requests that
/// come while one is being worked out there share its answer.
struct CalendarAnswer: Sendable {
  private let call: Call
  private let key: CalendarCache.Key

  private var service: Service { call.service }

  init(to call: Call) throws {
    self.call = call
    let query = try CalendarQuery(call.request.query)
    key = CalendarCache.Key(property: try call.propertyKey(), query: query, gzip: call.request.acceptsGzip)
  }

  func start() throws {
    try call.admit(promoCode: key.query.criteria.promoCode)
    let cached = service.calendars[key]
    let grids = service.gridsInMemory(for: key)
    if let cached, let grids, cached.edition == CalendarCache.Edition(grids) {
      service.metrics.cacheHits.add()
      // A promo code must be counted, and a log line written, for each request.
      if key.query.criteria.promoCode == nil, !service.settings.logsEverything {
        call.exchange.offerForRepeats(RepeatedCalendar(key: key, route: call.route, service: service))
      }
      return call.send(cached.view)
    }
    service.metrics.cacheMisses.add()
    if let grids, key.query.isBrief(for: grids.snapshot.property), call.exchange.hasTimeToSpare {
      return call.send(try makeView(from: grids))
    }
    if service.calendars.follow(key, with: call) { return }

    let work: @Sendable () -> Void = { deliver(Result { try findOrMakeView() }) }
    if cached != nil, service.lanes.refreshes.submit(work) { return }
    if service.lanes.shopping.submit(work) { return }
    deliver(.failure(Problem.overloaded))
  }

  private func deliver(_ view: Result<Representation, any Error>) {
    for waiter in [call] + service.calendars.followers(of: key) {
      waiter.attempt { waiter.send(try view.get()) }
    }
  }

  private func findOrMakeView() throws -> Representation {
    let grids = try service.gridsInMemory(for: key) ?? loadGrids()
    if let cached = service.calendars[key], cached.edition == CalendarCache.Edition(grids) { return cached.view }
    return try makeView(from: grids)
  }

  private func makeView(from grids: GridView) throws -> Representation {
    let view = Representation(try key.query.answer(from: grids), type: MediaType.json, gzip: key.gzip)
    service.calendars.store((CalendarCache.Edition(grids), view), for: key)
    return view
  }

  private func loadGrids() throws -> GridView {
    try service.requireDatabase()
    do {
      return try service.grids.view(of: key.property, reach: key.query.shape.monthsRead)
    } catch  where error.isOutage {
      guard let last = service.lastGrids(for: key) else { throw error }
      return last
    }
  }
}

extension Service {
  /// It never blocks. While the database is down, grids of any age will do.
  func gridsInMemory(for key: CalendarCache.Key) -> GridView? {
    guard !watcher.isDatabaseDown else { return lastGrids(for: key) }
    return grids.readyView(key.property, at: grids.time, reach: key.query.shape.monthsRead)
  }

  fileprivate func lastGrids(for key: CalendarCache.Key) -> GridView? {
    grids.lastView(key.property, at: grids.time, reach: key.query.shape.monthsRead)
  }
}
