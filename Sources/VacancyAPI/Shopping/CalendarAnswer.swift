import Postgres
import VacancyDomain
import VacancyShopping

/// Answers a request for a month view. One that has been sent before is answered on the event loop, without the
/// database. Equal requests that come while one is being worked out share its answer.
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
    if let cached, let grids = gridsInMemory(), cached.edition == CalendarCache.Edition(grids) {
      service.metrics.cacheHits.add()
      return call.send(cached.view)
    }
    service.metrics.cacheMisses.add()
    if service.calendars.follow(key, with: call) { return }

    let work: @Sendable () -> Void = { deliver(Result { try makeView() }) }
    if cached != nil, service.lanes.refreshes.submit(work) { return }
    if service.lanes.shopping.submit(work) { return }
    deliver(.failure(Problem.overloaded))
  }

  private func deliver(_ view: Result<Representation, any Error>) {
    for waiter in [call] + service.calendars.followers(of: key) {
      waiter.attempt { waiter.send(try view.get()) }
    }
  }

  private func makeView() throws -> Representation {
    let grids = try gridsInMemory() ?? loadGrids()
    let edition = CalendarCache.Edition(grids)
    if let cached = service.calendars[key], cached.edition == edition { return cached.view }
    let view = Representation(try key.query.answer(from: grids), type: MediaType.json, gzip: key.gzip)
    service.calendars.store((edition, view), for: key)
    return view
  }

  /// It never blocks. While the database is down, grids of any age will do.
  private func gridsInMemory() -> GridView? {
    guard !service.watcher.isDatabaseDown else { return lastGrids() }
    return service.grids.readyView(key.property, at: service.grids.time, reach: key.query.shape.monthsRead)
  }

  private func lastGrids() -> GridView? {
    service.grids.lastView(key.property, at: service.grids.time, reach: key.query.shape.monthsRead)
  }

  private func loadGrids() throws -> GridView {
    try service.requireDatabase()
    do {
      return try service.grids.view(of: key.property, reach: key.query.shape.monthsRead)
    } catch  where error.isOutage {
      guard let last = lastGrids() else { throw error }
      return last
    }
  }
}
