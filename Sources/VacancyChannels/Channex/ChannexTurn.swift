import VacancyDomain
import VacancyStore

extension ChannexSettings {
  func run(_ turn: Turn, status: inout ConnectionStatus) async throws {
    var channex = try await ChannexTurn(turn, settings: self)
    try await channex.run()
    channex.report(in: &status)
  }
}

/// One turn of a Channex connection. Its three routes fall due, fail and back off each on its own.
struct ChannexTurn {
  private static let secondsAfterTooManyRequests = 61
  private static let maxRetrySeconds = 60

  let turn: Turn
  let settings: ChannexSettings
  private var routes: [ChannexRoute.Path: ChannexRoute]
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

  /// Bookings come in first, so that the counts that go out include them.
  mutating func run() async throws {
    let before = routes
    for path in [ChannexRoute.Path.feed, .availability, .restrictions] {
      noteChanges(for: path)
      guard nextRun(of: path) <= turn.now else { continue }
      do {
        if path == .feed { try await receiveBookings() } else { try await sendChanges(on: path) }
        self[path].failures = 0
        self[path].error = nil
      } catch  where !error.interruptsTurn {
        try await backOff(path, after: error)
      }
    }
    let changed = routes.values.filter { $0 != before[$0.path] }
    guard !changed.isEmpty else { return }
    try await turn.write { [lease = turn.lease] session in
      for route in changed { session.save(route, under: lease) }
    }
  }

  mutating func noteSuccessfulCall() { hasCalledWithSuccess = true }

  func report(in status: inout ConnectionStatus) {
    let now = turn.now
    let all = ChannexRoute.Path.allCases.map { self[$0] }
    if hasCalledWithSuccess { status.lastSuccess = now }
    if let error = all.compactMap(\.error).first {
      status.fail(error, at: now)
    } else {
      status.clearFailures()
    }
    status.warnings = all.flatMap(\.warnings)
    status.unsent = all.map(\.unsent).reduce(0, +)
    status.behindSince = all.map(\.dueAt).filter { $0 <= now }.min()
    status.eventCursor = turn.claim.lastEvent
    status.dueAt = ChannexRoute.Path.allCases.map(nextRun).min()
    // A second lets a stream of bookings gather into one turn.
    status.wakesAt = now.adding(seconds: 1)
  }

  /// Makes an outgoing route due if the property has been written since the route last looked.
  private mutating func noteChanges(for path: ChannexRoute.Path) {
    guard path != .feed else { return }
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

  private func nextRun(of path: ChannexRoute.Path) -> Instant {
    let route = self[path]
    let pausedUntil = route.pausedUntil ?? route.dueAt
    let allowedAt = CallPace.nextCall(after: route.calls) ?? route.dueAt
    return max(route.dueAt, pausedUntil, allowedAt)
  }

  /// The pause is stored at once, so that it holds even if this worker dies.
  private mutating func backOff(_ path: ChannexRoute.Path, after error: any Error) async throws {
    self[path].failures += 1
    self[path].error = "\(error)"
    var seconds = backoff(afterFailures: self[path].failures, limit: Self.maxRetrySeconds)
    var paused = [path]
    if (error as? RemoteFault)?.status == ChannexAPI.tooManyRequests {
      seconds = Self.secondsAfterTooManyRequests
      if path != .feed { paused = [.availability, .restrictions] }
    }
    let until = turn.now.adding(seconds: seconds)
    for path in paused { self[path].pausedUntil = until }
    try await turn.write { [lease = turn.lease, routes = paused.map { self[$0] }] session in
      for route in routes { session.save(route, under: lease) }
    }
  }
}
