import HTTPServer
import Postgres
import VacancyDomain
import VacancyJSON
import VacancyShopping

/// Answers a request for a month view. One that has been sent before is answered on the event loop,
/// without the database, and so is a brief one while the loop has time to spare. The others go to a
/// lane, and equal requests that come while one is being worked out there share its answer.
struct CalendarAnswer: Sendable {
  private let call: Call
  private let key: CalendarCache.Key

  private var service: Service { call.service }

  init(to call: Call, isBrief: Bool = false) throws {
    self.call = call
    let query = try CalendarQuery(call.request.query)
    key = CalendarCache.Key(
      property: try call.propertyKey(), query: query, gzip: call.request.acceptsGzip,
      isBrief: isBrief)
  }

  private init(to call: Call, key: CalendarCache.Key) {
    self.call = call
    self.key = key
  }

  func start() throws {
    try call.admit(promoCode: key.query.criteria.promoCode)
    let cached = service.calendars[key]
    let grids = service.gridsInMemory(for: key)
    if let cached, let grids, cached.edition == CalendarCache.Edition(grids) {
      service.metrics.cacheHits.add()
      // A promo code must be counted, and a log line written, for each request. A tool's URL does
      // not say what it asks.
      if key.query.criteria.promoCode == nil, !service.settings.logsEverything, !key.isBrief {
        call.exchange.offerForRepeats(
          RepeatedCalendar(key: key, route: call.route, service: service))
      }
      return call.send(cached.view)
    }
    service.metrics.cacheMisses.add()
    if let grids, call.exchange.keepOnLoop(workCosting: key.query.cost(at: grids.snapshot.property))
    {
      return call.send(try makeView(from: grids))
    }
    leadOrFollow(knowing: grids, isRefresh: cached != nil)
  }

  private func leadOrFollow(knowing grids: GridView?, isRefresh: Bool) {
    if service.calendars.follow(key, with: call) { return }
    let cost = grids.map { key.query.cost(at: $0.snapshot.property) } ?? Lane.usualCost
    let isQuickRefresh = isRefresh && cost <= Lanes.maxShoppingCost
    work(
      on: isQuickRefresh ? service.lanes.refreshes : service.lanes.pricing(costing: cost),
      cost: cost)
  }

  private func work(on lane: Lane, cost: Duration) {
    lane.submit(for: call.share, cost: cost) {
      do {
        try findOrMakeView(expecting: cost)
      } catch {
        deliver(.failure(error))
      }
    } orElse: {
      handOn(after: .overloaded)
    }
  }

  private func findOrMakeView(expecting expectedCost: Duration) throws {
    try requireAnyCaller()
    let grids = try service.gridsInMemory(for: key) ?? loadGrids()
    if let cached = service.calendars[key], cached.edition == CalendarCache.Edition(grids) {
      return deliver(.success(cached.view))
    }
    // The cost is known only once the property has been read.
    let cost = key.query.cost(at: grids.snapshot.property)
    if cost > max(expectedCost, Lanes.maxShoppingCost) {
      return work(on: service.lanes.pricing(costing: cost), cost: cost)
    }
    deliver(.success(try makeView(from: grids)))
  }

  private func makeView(from grids: GridView) throws -> Representation {
    let view = try key.isBrief ? briefView(from: grids) : fullView(from: grids)
    service.calendars.store((CalendarCache.Edition(grids), view), for: key)
    return view
  }

  private func fullView(from grids: GridView) throws -> Representation {
    let body = try key.query.answer(from: grids, checkpoint: requireAnyCaller)
    return Representation(body, type: MediaType.json, gzip: key.gzip)
  }

  private func briefView(from grids: GridView) throws -> Representation {
    let month = try key.query.monthView(from: grids, checkpoint: requireAnyCaller)
    let body = BriefAnswer.calendar(
      month, of: grids.snapshot.property, clock: grids.clock, stale: grids.isStale)
    return Representation(toolAnswer: body)
  }

  /// The work goes on for as long as anyone waits for it.
  private func requireAnyCaller() throws {
    if call.exchange.isAbandoned, !service.calendars.isAwaitedByFollowers(key) {
      throw Problem.callerGone
    }
  }

  private func deliver(_ view: Result<Representation, any Error>) {
    if case .failure(let problem as Problem) = view, problem.code == Problem.callerGone.code {
      return handOn(after: problem)
    }
    for waiter in [call] + service.calendars.followers(of: key) {
      waiter.attempt { waiter.send(try view.get()) }
    }
  }

  /// Fails this call for a reason that is its own. Those that were to share its answer ask for
  /// themselves.
  private func handOn(after problem: Problem) {
    let followers = service.calendars.followers(of: key)
    call.fail(problem)
    for follower in followers {
      follower.attempt {
        try follower.requireCaller()
        CalendarAnswer(to: follower, key: key).leadOrFollow(knowing: nil, isRefresh: false)
      }
    }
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
