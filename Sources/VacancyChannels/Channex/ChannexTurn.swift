import VacancyDomain
import VacancyStore

extension ChannexSettings {
  func run(_ turn: Turn, status: inout ConnectionStatus) async throws {
    var channex = try await ChannexTurn(turn, settings: self)
    try await channex.run()
    channex.report(in: &status)
  }
}

/// One turn of a Channex connection. Its routes fall due, fail and back off each on its own.
struct ChannexTurn {
  private static let secondsAfterTooManyRequests = 61

  let turn: Turn
  let settings: ChannexSettings
  /// Whether this turn has stored every booking that Channex has. Without that, a count could sell
  /// a room again.
  var hasAllBookings = false
  private var routes: [ChannexRoute.Path: ChannexRoute]
  private var tried: Set<ChannexRoute.Path> = []
  private var hasCalledWithSuccess = false

  init(_ turn: Turn, settings: ChannexSettings) async throws {
    self.turn = turn
    self.settings = settings
    let stored = try await turn.query { try $0.channexRoutes(under: turn.lease) }
    routes = Dictionary(uniqueKeysWithValues: stored.map { ($0.path, $0) })
  }

  var api: ChannexAPI { ChannexAPI(turn: turn, propertyID: settings.propertyID) }

  subscript(path: ChannexRoute.Path) -> ChannexRoute {
    get { routes[path] ?? ChannexRoute(path, dueAt: turn.claim.claimedAt) }
    set { routes[path] = newValue }
  }

  /// The routes in use, in the order of their calls. Bookings come in before the counts that must
  /// include them.
  private var paths: [ChannexRoute.Path] {
    guard let removal = turn.claim.connection.removal else {
      return [.feed, .availability, .ratePlans, .restrictions]
    }
    return removal.closesRooms ? [.availability, .restrictions, .feed] : [.feed]
  }

  mutating func run() async throws {
    let before = routes
    for path in paths {
      noteChanges(for: path)
      if nextRun(of: path) <= turn.now { try await run(path) }
    }
    if let removal = turn.claim.connection.removal, try await endIfWoundUp(after: removal) {
      return
    }
    let changed = routes.values.filter { $0 != before[$0.path] }
    guard !changed.isEmpty else { return }
    try await turn.write { [lease = turn.lease] session in
      for route in changed { session.save(route, under: lease) }
    }
  }

  /// Runs a route that reads, ahead of its time, unless it has run in this turn or must wait.
  /// Returns whether it ran.
  @discardableResult
  mutating func readNow(_ path: ChannexRoute.Path) async throws -> Bool {
    guard !tried.contains(path) else { return false }
    self[path].dueAt = min(self[path].dueAt, turn.claim.claimedAt)
    guard nextRun(of: path) <= turn.now else { return false }
    try await run(path)
    return true
  }

  private mutating func run(_ path: ChannexRoute.Path) async throws {
    tried.insert(path)
    do {
      var fault: Trouble?
      switch path {
      case .feed: try await receiveBookings()
      case .ratePlans: try await readRatePlans()
      case .availability: try await sendCounts()
      case .restrictions: fault = try await sendRestrictions()
      }
      self[path].failures = 0
      self[path].error = fault
    } catch  where !error.interruptsTurn {
      try await backOff(path, after: error)
    }
  }

  mutating func noteSuccessfulCall() { hasCalledWithSuccess = true }

  func report(in status: inout ConnectionStatus) {
    let now = turn.now
    // The connection works without Channex's rate plans, so a failure to read them is only a
    // warning.
    let needed = paths.filter { $0 != .ratePlans }.map { self[$0] }
    if hasCalledWithSuccess { status.lastSuccess = now }
    if let error = needed.compactMap(\.error).first {
      status.fail(error, at: now)
    } else {
      status.clearFailures()
    }
    status.warnings = paths.flatMap { $0 == .ratePlans ? ratePlanWarnings : self[$0].warnings }
    status.unsent = needed.map(\.unsent).reduce(0, +)
    status.behindSince = needed.map(\.dueAt).filter { $0 <= now }.min()
    status.eventCursor = turn.claim.lastEvent
    status.dueAt = paths.map(nextRun).min()
    // A second lets a stream of bookings gather into one turn.
    status.wakesAt = now.adding(seconds: 1)
  }

  /// Makes an outgoing route due if the property has been written since the route last looked.
  private mutating func noteChanges(for path: ChannexRoute.Path) {
    guard path == .availability || path == .restrictions else { return }
    let revision = path == .availability ? turn.claim.revision : turn.claim.ratesRevision
    guard self[path].revision != revision else { return }
    self[path].revision = revision
    makeDue(path)
  }

  mutating func makeDue(_ path: ChannexRoute.Path) {
    var route = self[path]
    route.dueAt = min(route.dueAt, turn.claim.claimedAt)
    route.unsent = max(route.unsent, 1)
    self[path] = route
  }

  func nextRun(of path: ChannexRoute.Path) -> Instant {
    let route = self[path]
    let waits = [route.pausedUntil, route.retryAt, CallPace.nextCall(after: route.calls)]
    return waits.compactMap(\.self).reduce(route.dueAt, max)
  }

  /// The wait is stored at once, so that it holds even if this worker dies.
  private mutating func backOff(_ path: ChannexRoute.Path, after error: any Error) async throws {
    self[path].failures += 1
    self[path].error = Trouble(of: error)
    let now = turn.now
    var waiting = [path]
    if error.isTooManyRequests {
      if path == .availability || path == .restrictions {
        waiting = [.availability, .restrictions]
      }
      for path in waiting {
        self[path].pausedUntil = now.adding(seconds: Self.secondsAfterTooManyRequests)
      }
    } else {
      let seconds = backoff(
        afterFailures: self[path].failures, limit: path == .ratePlans ? 900 : 60)
      self[path].retryAt = now.adding(seconds: seconds)
    }
    try await turn.write { [lease = turn.lease, routes = waiting.map { self[$0] }] session in
      for route in routes { session.save(route, under: lease) }
    }
  }
}

extension Error {
  var isTooManyRequests: Bool { (self as? RemoteFault)?.status == ChannexAPI.tooManyRequests }
}
