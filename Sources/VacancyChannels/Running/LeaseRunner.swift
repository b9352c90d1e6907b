import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

/// A worker that dies keeps its work from the others for this long.
private let leaseSeconds = 10
private let renewalInterval = Duration.seconds(2)
/// How often work is looked for. A write's NOTIFY only brings the next look forward.
private let pollInterval = Duration.milliseconds(200)
/// The least time between two rounds, so that a stream of bookings costs few of them.
private let pause = Duration.milliseconds(20)
/// How long work may go on after a stop.
private let grace = Duration.seconds(2)

/// Claims work that is due, runs each piece as a task, and keeps its lease while it lasts.
final class LeaseRunner<Work: LeasedWork>: Sendable {
  private struct Running {
    let claim: Work.Claim
    let task: Task<Void, Never>
  }

  private let work: Work
  private let database: Database
  private let running = Mutex<[Work.Lease: Running]>([:])
  private let alarm = DispatchSemaphore(value: 0)
  private let gainsByNotices = Atomic(false)
  private let isStopping = Atomic(false)

  init(_ work: Work, database: Database) {
    self.work = work
    self.database = database
  }

  /// Makes `run` return within a few seconds.
  func stop() {
    isStopping.store(true, ordering: .relaxed)
    alarm.signal()
  }

  func run() {
    Thread.detachNewThread { [self] in listenForWrites() }
    var outage = OutageLog(Work.name)
    var nextRenewal = ContinuousClock.now
    while !isStopping.load(ordering: .relaxed) {
      do {
        if .now >= nextRenewal {
          try renewLeases()
          nextRenewal = .now + renewalInterval
        }
        try startWhatIsDue()
        outage.clear()
      } catch {
        // The leases may run out now, and another worker would then be making the same calls.
        cancelTasks { _ in true }
        outage.note(error)
      }
      Thread.sleep(forTimeInterval: pause.seconds)
      _ = alarm.wait(timeout: .now() + pollInterval.seconds)
      while alarm.wait(timeout: .now()) == .success {}
    }
    windDown()
  }

  private func startWhatIsDue() throws {
    let underWay = running.withLock { $0.values.map(\.claim) }
    let claims = try database.session { session in
      let hasListeningKind = session.hasConnection(ofKinds: Work.listeningKinds)
      let claims = try work.claim(beside: underWay, seconds: leaseSeconds, in: session)
      gainsByNotices.store(try hasListeningKind.get(), ordering: .relaxed)
      return claims
    }
    for claim in claims { start(claim) }
  }

  private func start(_ claim: Work.Claim) {
    let lease = Work.lease(of: claim)
    // The task is made under the lock, so it cannot take itself off the list before it is on it.
    running.withLock { list in
      let task = Task { [self] in
        await work.perform(claim)
        running.withLock { $0[lease] = nil }
        // More may have come while it had the lease, and others may be waiting for a free slot.
        alarm.signal()
      }
      list[lease] = Running(claim: claim, task: task)
    }
  }

  private func renewLeases() throws {
    let leases = running.withLock { Array($0.keys) }
    guard !leases.isEmpty else { return }
    let held = try database.session { try work.renew(leases, seconds: leaseSeconds, in: $0) }
    cancelTasks { !held.contains($0) }
  }

  private func cancelTasks(where isEnded: (Work.Lease) -> Bool) {
    for (lease, piece) in running.withLock({ $0 }) where isEnded(lease) { piece.task.cancel() }
  }

  /// Lets short work finish, ends the rest, and frees that for other workers at once.
  private func windDown() {
    waitForTasks()
    let unfinished = running.withLock { Array($0.keys) }
    guard !unfinished.isEmpty else { return }
    cancelTasks { _ in true }
    waitForTasks()
    _ = try? database.session { try work.renew(unfinished, seconds: 0, in: $0) }
  }

  private func waitForTasks() {
    let deadline = DispatchTime.now() + grace.seconds
    while running.withLock({ !$0.isEmpty }), alarm.wait(timeout: deadline) == .success {}
  }

  /// Each listener adds to the cost of every write, so there is one only while some connection
  /// gains by it.
  private func listenForWrites() {
    var listener: Listener?
    while !isStopping.load(ordering: .relaxed) {
      guard gainsByNotices.load(ordering: .relaxed) else {
        listener = nil
        Thread.sleep(forTimeInterval: pollInterval.seconds)
        continue
      }
      let current = listener ?? Listener(database.pool.settings, channel: Work.topic)
      listener = current
      if !current.wait(upTo: .seconds(1)).isEmpty { alarm.signal() }
      Thread.sleep(forTimeInterval: pause.seconds)
    }
  }
}
