import HTTPServer
import Postgres
import Telemetry
import VacancyShopping
import VacancyStore

extension Service {
  /// Queues a write for a round. Either its work is done, or it is told why not.
  func enqueue(_ entry: WriteQueue.Entry, at key: String) {
    let (refused, mustServe) = bookingWrites.add(entry, at: key)
    refused?.fail(Problem.overloaded)
    if mustServe { BookingWriter(key: key, service: self).queueRound() }
  }

  func desk(at key: String, in database: Database) -> BookingDesk {
    BookingDesk(
      at: key, in: database, clock: settings.clock, known: grids.cache.liveSnapshot(of: key))
  }

  func keepGrids(of desk: BookingDesk) {
    if let snapshot = desk.snapshot { grids.cache.keep(snapshot) }
  }
}

/// Takes one property's waiting writes in order. While another writer, such as a long import, has
/// the property's lock, it moves to a lane and to connections that are only for waiting, where
/// locked properties try again one after another.
private struct BookingWriter: Sendable {
  /// How long the first try waits for the lock. It is enough for a few other servers' bookings to
  /// get out of the way.
  private static let firstWait = Duration.milliseconds(30)
  /// How long each later try waits, before the next locked property has the thread.
  private static let retryWait = Duration.milliseconds(100)
  /// The longest that a request waits for the lock in all.
  private static let timeout = Duration.seconds(8)
  /// The lane has a property pay for its time afterwards, so a long run of rounds would be followed
  /// by a long wait.
  private static let longestRun = Duration.milliseconds(50)
  private static let maxCostAnsweredOnLoop = Duration.milliseconds(1)

  let key: String
  let service: Service

  func queueRound() { move(to: service.lanes.writes, then: serve) }

  /// The lock lies idle during a hand-over between threads, so this keeps its own while no other
  /// property waits for one.
  private func serve() {
    let end = Uptime.now + Self.longestRun
    while takeRound(in: service.databases.bookings, waiting: Self.firstWait) {
      guard service.lanes.writes.waitingCount == 0, Uptime.now < end else { return queueRound() }
    }
  }

  private func retry() {
    if takeRound(in: service.databases.lockWaits, waiting: Self.retryWait) { queueRound() }
  }

  /// Returns whether the caller must see to another round.
  private func takeRound(in database: Database, waiting lockWait: Duration) -> Bool {
    let (round, abandoned) = service.bookingWrites.nextRound(at: key)
    fail(abandoned, with: Problem.callerGone)
    guard round.isEmpty || take(round, in: database, waiting: lockWait) else {
      move(to: service.lanes.lockWaits, then: retry)
      return false
    }
    return service.bookingWrites.keepsServing(key)
  }

  private func move(to lane: Lane, then work: @escaping @Sendable () -> Void) {
    lane.submit(for: Share(subject: key, client: key), work) {
      fail(service.bookingWrites.stopServing(key), with: Problem.overloaded)
    }
  }

  /// Does a round's writes, and answers them. If the property is locked, it puts them back and
  /// returns false.
  private func take(_ round: [WriteQueue.Entry], in database: Database, waiting lockWait: Duration)
    -> Bool
  {
    var desk = service.desk(at: key, in: database)
    desk.lockWait = lockWait
    do {
      try write(round, at: &desk)
    } catch let error as PostgresError where error.isLockTimeout {
      let cutoff = Uptime.now - Self.timeout
      fail(service.bookingWrites.putBack(round, at: key, droppingThoseBefore: cutoff), with: error)
      return false
    } catch {
      fail(round, with: error)
    }
    service.keepGrids(of: desk)
    return true
  }

  private func write(_ round: [WriteQueue.Entry], at desk: inout BookingDesk) throws {
    if case .other(let work) = round.first?.work { return try work(&desk) }
    let results = try desk.book(round.compactMap(\.order))
    for (entry, result) in zip(round, results) {
      guard case .book(_, let then) = entry.work else { continue }
      let answer: @Sendable () -> Void = { then(result) }
      // Each event loop writes its own short answers, while this thread starts on the next round.
      if entry.cost <= Self.maxCostAnsweredOnLoop {
        entry.call.exchange.resume(with: answer)
      } else {
        answer()
      }
    }
  }

  private func fail(_ entries: [WriteQueue.Entry], with error: any Error) {
    for entry in entries { entry.fail(error) }
  }
}
