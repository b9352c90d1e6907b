import HTTPServer
import Postgres
import Telemetry
import VacancyShopping
import VacancyStore

/// A handler on the bookings lane reaches its property's desk through these.
extension Call {
  /// The desk, for reading. A write goes through `write` or `book`.
  func desk() throws -> BookingDesk { service.desk(at: try propertyKey(), in: database) }

  /// Does one write in its turn. `work` must send the answer. If the property turns out to be locked, `work` is called
  /// again later, so it must do nothing before its write that cannot be repeated.
  func write(_ work: @escaping @Sendable (inout BookingDesk) throws -> Void) throws { try enqueue(.other(work)) }

  /// Does the work of a write as a dry run, which needs no turn.
  func preview(_ work: (inout BookingDesk) throws -> Void) throws {
    var desk = try desk()
    desk.isDryRun = true
    try work(&desk)
  }

  /// Makes a booking in its turn. `then` must send the answer.
  func book(_ order: IdempotentOrder, then: @escaping @Sendable (Receipt) throws -> Void) throws {
    try enqueue(.book(order, then: then))
  }

  private func enqueue(_ work: WriteQueue.Entry.Work) throws {
    let key = try propertyKey()
    let mustServe = try service.bookingWrites.add(WriteQueue.Entry(call: self, work: work), at: key)
    if mustServe { BookingWriter(key: key, service: service).serve() }
  }
}

extension Service {
  fileprivate func desk(at key: String, in database: Database) -> BookingDesk {
    BookingDesk(at: key, in: database, clock: settings.clock, known: grids.cache.liveSnapshot(of: key))
  }
}

/// Takes one property's waiting writes in turn. While another writer, such as a long import, has the property's lock,
/// it moves to a lane and to connections that are only for waiting, where locked properties take turns to try again.
private struct BookingWriter: Sendable {
  /// How long the first try waits for the lock. It is enough for a few other servers' bookings to get out of the way.
  private static let firstWait = Duration.milliseconds(30)
  /// How long each later try waits, before the next locked property has the thread.
  private static let retryWait = Duration.milliseconds(100)
  /// The longest that a request waits for the lock in all.
  private static let timeout = Duration.seconds(8)

  let key: String
  let service: Service

  /// Call it on the bookings lane.
  func serve() {
    while let turn = service.bookingWrites.nextTurn(at: key) {
      let gotLock = take(turn, in: service.databases.bookings, waiting: Self.firstWait)
      guard gotLock else { return move(to: service.lanes.lockWaits, then: retry) }
    }
  }

  private func retry() {
    guard let turn = service.bookingWrites.nextTurn(at: key) else { return }
    if take(turn, in: service.databases.lockWaits, waiting: Self.retryWait) {
      move(to: service.lanes.bookings, then: serve)
    } else {
      move(to: service.lanes.lockWaits, then: retry)
    }
  }

  private func move(to lane: Lane, then work: @escaping @Sendable () -> Void) {
    if !lane.submit(work) { fail(service.bookingWrites.abandon(key), with: Problem.overloaded) }
  }

  /// Does a turn's writes, and answers them. If the property is locked, it puts them back and returns false.
  private func take(_ turn: [WriteQueue.Entry], in database: Database, waiting lockWait: Duration) -> Bool {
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
    if let snapshot = desk.snapshot { service.grids.cache.keep(snapshot) }
    return true
  }

  private func write(_ turn: [WriteQueue.Entry], at desk: inout BookingDesk) throws {
    if case .other(let work) = turn.first?.work { return try work(&desk) }
    let results = try desk.book(turn.compactMap(\.order))
    for (entry, result) in zip(turn, results) {
      guard case .book(_, let then) = entry.work else { continue }
      // Each event loop writes its own answers, while this thread starts on the next turn.
      entry.call.exchange.resume { entry.call.attempt { try then(result.get()) } }
    }
  }

  private func fail(_ entries: [WriteQueue.Entry], with error: any Error) {
    for entry in entries { entry.call.fail(error) }
  }
}
