import HTTPServer
import Postgres
import Telemetry
import VacancyShopping
import VacancyStore

/// A handler on the bookings lane reaches its property's desk through these.
extension Call {
  /// The desk, for reading. A write goes through `write` or `book`.
  func desk() throws -> BookingDesk { service.desk(at: try propertyKey(), in: database) }

  /// Does one write in its turn. `work` must send the answer. If the property turns out to be
  /// locked, `work` is called again later, so it must do nothing before its write that cannot be
  /// repeated.
  func write(_ work: @escaping @Sendable (inout BookingDesk) throws -> Void) throws {
    try enqueue(.other(work))
  }

  /// Does the work of a write as a dry run. That needs no turn, and waits with the quotes, so it
  /// holds up no booking.
  func preview(_ work: @escaping @Sendable (inout BookingDesk) throws -> Void) throws {
    let key = try propertyKey()
    attempt(on: service.lanes.shopping) { [self] in
      var desk = service.desk(at: key, in: service.databases.shopping)
      desk.isDryRun = true
      defer { service.keepGrids(of: desk) }
      try work(&desk)
    }
  }

  /// Makes a booking in its turn. `then` must send the answer.
  func book(_ order: IdempotentOrder, then: @escaping @Sendable (Receipt) throws -> Void) throws {
    try enqueue(.book(order, then: then))
  }

  private func enqueue(_ work: WriteQueue.Entry.Work) throws {
    let key = try propertyKey()
    // Tokens are handed to anyone, and work from any address. So all their holders together count
    // as one client.
    let share = token.map { Share(subject: key, client: "tokens", kind: $0) } ?? share
    let (refused, mustServe) = service.bookingWrites.add(
      WriteQueue.Entry(call: self, share: share, work: work), at: key)
    refused?.call.fail(Problem.overloaded)
    if mustServe { BookingWriter(key: key, service: service).queueTurn() }
  }
}

extension Service {
  fileprivate func desk(at key: String, in database: Database) -> BookingDesk {
    BookingDesk(
      at: key, in: database, clock: settings.clock, known: grids.cache.liveSnapshot(of: key))
  }

  fileprivate func keepGrids(of desk: BookingDesk) {
    if let snapshot = desk.snapshot { grids.cache.keep(snapshot) }
  }
}

/// Takes one property's waiting writes in turn. While another writer, such as a long import, has
/// the property's lock, it moves to a lane and to connections that are only for waiting, where
/// locked properties take turns to try again.
private struct BookingWriter: Sendable {
  /// How long the first try waits for the lock. It is enough for a few other servers' bookings to
  /// get out of the way.
  private static let firstWait = Duration.milliseconds(30)
  /// How long each later try waits, before the next locked property has the thread.
  private static let retryWait = Duration.milliseconds(100)
  /// The longest that a request waits for the lock in all.
  private static let timeout = Duration.seconds(8)
  /// The lane has a property pay for its time afterwards, so a long run of turns would be followed
  /// by a long wait.
  private static let longestRun = Duration.milliseconds(50)
  private static let maxCostAnsweredOnLoop = Duration.milliseconds(1)

  let key: String
  let service: Service

  func queueTurn() { move(to: service.lanes.writes, then: serve) }

  /// The lock lies idle during a hand-over between threads, so this keeps its own while no other
  /// property waits for one.
  private func serve() {
    let end = Uptime.now + Self.longestRun
    while takeTurn(in: service.databases.bookings, waiting: Self.firstWait) {
      guard service.lanes.writes.waitingCount == 0, Uptime.now < end else { return queueTurn() }
    }
  }

  private func retry() {
    if takeTurn(in: service.databases.lockWaits, waiting: Self.retryWait) { queueTurn() }
  }

  /// Returns whether the caller must see to another turn.
  private func takeTurn(in database: Database, waiting lockWait: Duration) -> Bool {
    let (turn, abandoned) = service.bookingWrites.nextTurn(at: key)
    fail(abandoned, with: Problem.callerGone)
    guard turn.isEmpty || take(turn, in: database, waiting: lockWait) else {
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

  /// Does a turn's writes, and answers them. If the property is locked, it puts them back and
  /// returns false.
  private func take(_ turn: [WriteQueue.Entry], in database: Database, waiting lockWait: Duration)
    -> Bool
  {
    var desk = service.desk(at: key, in: database)
    desk.lockWait = lockWait
    do {
      try write(turn, at: &desk)
    } catch let error as PostgresError where error.isLockTimeout {
      let cutoff = Uptime.now - Self.timeout
      fail(service.bookingWrites.putBack(turn, at: key, droppingThoseBefore: cutoff), with: error)
      return false
    } catch {
      fail(turn, with: error)
    }
    service.keepGrids(of: desk)
    return true
  }

  private func write(_ turn: [WriteQueue.Entry], at desk: inout BookingDesk) throws {
    if case .other(let work) = turn.first?.work { return try work(&desk) }
    let results = try desk.book(turn.compactMap(\.order))
    for (entry, result) in zip(turn, results) {
      guard case .book(_, let then) = entry.work else { continue }
      let answer: @Sendable () -> Void = { entry.call.attempt { try then(result.get()) } }
      // Each event loop writes its own short answers, while this thread starts on the next turn.
      if entry.cost <= Self.maxCostAnsweredOnLoop {
        entry.call.exchange.resume(with: answer)
      } else {
        answer()
      }
    }
  }

  private func fail(_ entries: [WriteQueue.Entry], with error: any Error) {
    for entry in entries { entry.call.fail(error) }
  }
}
