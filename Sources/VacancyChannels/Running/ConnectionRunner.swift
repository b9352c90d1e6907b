import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

/// Gives each connection its turns. Any number of workers may run one, and leases share the
/// connections among them.
package final class ConnectionRunner: Sendable {
  /// A worker that dies keeps its connections from the others for this long.
  private static let leaseSeconds = 10
  private static let renewalInterval = Duration.seconds(2)
  /// With the interval above, it lets a worker that is cut off end its calls before its leases run
  /// out.
  private static let databaseTimeout = Duration.seconds(5)
  /// How often due connections are looked for. A write's NOTIFY only brings the next look forward.
  private static let pollInterval = Duration.milliseconds(200)
  /// The least time between two rounds, so that a stream of bookings costs few of them.
  private static let pause = Duration.milliseconds(20)
  /// How long turns may go on after a stop.
  private static let grace = Duration.seconds(2)

  /// The most turns at once, by kind, so that one kind's flood leaves room for the others.
  private static let maxTurns: [ConnectionKind: Int] = [.webhook: 300, .ical: 200, .channex: 200]

  private struct RunningTurn {
    let kind: ConnectionKind
    let task: Task<Void, Never>
  }

  private let tools: TurnTools
  /// For leases alone, so that they never wait behind the turns' own work.
  private let database: Database
  private let turns = Mutex<[Lease: RunningTurn]>([:])
  private let alarm = DispatchSemaphore(value: 0)
  private let hasEventFollowers = Atomic(false)
  private let isStopping = Atomic(false)

  package init(databaseURL: String, clock: RulesClock, policy: ConnectionPolicy, userAgent: String)
  {
    tools = TurnTools(databaseURL: databaseURL, clock: clock, policy: policy, userAgent: userAgent)
    var settings = tools.database.pool.settings
    settings.timeout = Self.databaseTimeout
    database = Database(Pool(settings, size: 1))
  }

  /// Makes `run` return within a few seconds.
  package func stop() {
    isStopping.store(true, ordering: .relaxed)
    alarm.signal()
  }

  package func run() {
    Thread.detachNewThread { [self] in listenForWrites() }
    var outage = OutageLog("connections")
    var nextRenewal = ContinuousClock.now
    while !isStopping.load(ordering: .relaxed) {
      do {
        if .now >= nextRenewal {
          try renewLeases()
          nextRenewal = .now + Self.renewalInterval
        }
        try startTurns()
        outage.clear()
      } catch {
        // The leases may run out now, and another worker would then be making the same calls.
        cancelTurns { _ in true }
        outage.note(error)
      }
      Thread.sleep(forTimeInterval: Self.pause.seconds)
      _ = alarm.wait(timeout: .now() + Self.pollInterval.seconds)
      while alarm.wait(timeout: .now()) == .success {}
    }
    windDown()
  }

  private func startTurns() throws {
    let running = turns.withLock { $0.values.map(\.kind) }
    let claims = try database.session { session in
      let claimed = Self.maxTurns.map { kind, limit in
        let freeSlots = limit - running.count { $0 == kind }
        return session.claimConnections(of: kind, limit: freeSlots, seconds: Self.leaseSeconds)
      }
      hasEventFollowers.store(try session.hasEventFollowers().get(), ordering: .relaxed)
      return try claimed.flatMap { try $0.get() }
    }
    for claim in claims { start(claim) }
  }

  private func start(_ claim: ClaimedConnection) {
    // The task is made under the lock, so it cannot take itself off the list before it is on it.
    turns.withLock { running in
      let task = Task { [self] in
        await claim.takeTurn(with: tools)
        turns.withLock { $0[claim.lease] = nil }
        // Events may have come while it had the lease, and others may be waiting for a free slot.
        alarm.signal()
      }
      running[claim.lease] = RunningTurn(kind: claim.connection.kind, task: task)
    }
  }

  private func renewLeases() throws {
    let leases = turns.withLock { Array($0.keys) }
    guard !leases.isEmpty else { return }
    let held = try database.session { try $0.renew(leases, seconds: Self.leaseSeconds) }
    cancelTurns { !held.contains($0) }
  }

  private func cancelTurns(where isEnded: (Lease) -> Bool) {
    let running = turns.withLock { $0 }
    for (lease, turn) in running where isEnded(lease) { turn.task.cancel() }
  }

  /// Lets short turns finish, ends the rest, and frees their connections for other workers at once.
  private func windDown() {
    waitForTurns()
    let unfinished = turns.withLock { Array($0.keys) }
    guard !unfinished.isEmpty else { return }
    cancelTurns { _ in true }
    waitForTurns()
    _ = try? database.session { try $0.renew(unfinished, seconds: 0) }
  }

  private func waitForTurns() {
    let deadline = DispatchTime.now() + Self.grace.seconds
    while turns.withLock({ !$0.isEmpty }), alarm.wait(timeout: deadline) == .success {}
  }

  /// Each listener adds to the cost of every write, so there is one only while some connection
  /// follows events.
  private func listenForWrites() {
    var listener: Listener?
    while !isStopping.load(ordering: .relaxed) {
      guard hasEventFollowers.load(ordering: .relaxed) else {
        listener = nil
        Thread.sleep(forTimeInterval: Self.pollInterval.seconds)
        continue
      }
      let current = listener ?? Listener(database.pool.settings, channel: NotifyTopic.changes)
      listener = current
      if !current.wait(upTo: .seconds(1)).isEmpty { alarm.signal() }
      Thread.sleep(forTimeInterval: Self.pause.seconds)
    }
  }
}
