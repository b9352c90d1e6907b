import HTTPServer
import Synchronization
import Telemetry
import VacancyStore

/// The booking writes that wait for each property's lock, shared fairly between its clients. A
/// write that waits here holds neither a thread nor a connection.
///
/// New bookings that come while the lock is held share the next round, and its commit. So the
/// busier a property is, the less each booking costs.
final class WriteQueue: Sendable {
  struct Entry: Sendable {
    enum Work: Sendable {
      case book(IdempotentOrder, then: @Sendable (Result<Receipt, any Error>) -> Void)
      case other(@Sendable (inout BookingDesk) throws -> Void)
    }

    let call: Call
    let share: Share
    let work: Work
    /// Called instead, if the work is not done or throws.
    let fail: @Sendable (any Error) -> Void

    var order: IdempotentOrder? {
      if case .book(let order, _) = work { order } else { nil }
    }

    /// A booking costs what its pricing does. Any other write has a transaction to itself.
    var cost: Duration { order.map { .microseconds(200 + 10 * $0.roomNights) } ?? .milliseconds(2) }
  }

  private struct Waiting {
    /// The round that last found the property locked. It goes first.
    var putBack: [Entry] = []
    var queue = FairQueue<Entry>(capacity: maxWaiting)

    mutating func removeAll(where isRemoved: (Entry) -> Bool) -> [Entry] {
      let removed = putBack.filter(isRemoved)
      putBack.removeAll(where: isRemoved)
      return removed + queue.removeAll(where: isRemoved)
    }
  }

  private static let maxInRound = 64
  /// A round takes no more bookings once they cost this much, since all of them wait for the last.
  private static let maxTurnCost = Duration.milliseconds(20)
  private static let maxWaiting = 256

  /// A property is listed for as long as someone has the duty of serving it.
  private let waiting = Mutex<[String: Waiting]>([:])

  /// How many writes are waiting for a round, at all properties.
  var count: Int { waiting.withLock { $0.values.map(\.queue.count).reduce(0, +) } }

  /// Adds a write. If too many are waiting, one is refused, which may be another client's. If
  /// nobody is serving the property, the caller must, for as long as it `keepsServing`.
  func add(_ entry: Entry, at key: String) -> (refused: Entry?, mustServe: Bool) {
    waiting.withLock { waiting in
      let mustServe = waiting[key] == nil
      let refused = waiting[key, default: Waiting()].queue.add(
        entry, for: entry.share, cost: entry.cost)
      return (refused, mustServe)
    }
  }

  /// Takes the writes of the next round: some new bookings, or one write of another kind. Those
  /// that it comes to whose callers have gone are left out, and returned.
  func nextRound(at key: String) -> (round: [Entry], abandoned: [Entry]) {
    waiting.withLock { waiting in
      guard var writes = waiting.removeValue(forKey: key) else { return ([], []) }
      defer { waiting[key] = writes }
      var round: [Entry] = []
      var abandoned: [Entry] = []
      var cost = Duration.zero
      func admit(_ entry: Entry) {
        guard !entry.call.exchange.isAbandoned else { return abandoned.append(entry) }
        round.append(entry)
        cost += entry.cost
      }
      exchange(&writes.putBack, with: []).forEach(admit)
      while cost < Self.maxTurnCost,
        let entry = writes.queue.take(where: { Self.canJoin($0, round) })
      {
        writes.queue.finish(entry.share)
        admit(entry)
      }
      return (round, abandoned)
    }
  }

  /// Puts back a round that did not get the lock. Returns the writes that came before `cutoff`,
  /// which wait no longer.
  func putBack(_ round: [Entry], at key: String, droppingThoseBefore cutoff: Uptime) -> [Entry] {
    waiting.withLock { waiting in
      waiting[key]?.putBack = round
      return waiting[key]?.removeAll { $0.call.startedAt < cutoff } ?? []
    }
  }

  /// Returns whether any write is waiting. If none is, the duty of serving the property ends.
  func keepsServing(_ key: String) -> Bool {
    waiting.withLock { waiting in
      if waiting[key]?.queue.count == 0 { waiting[key] = nil }
      return waiting[key] != nil
    }
  }

  /// Ends the duty of serving a property, and returns the writes that were still waiting.
  func stopServing(_ key: String) -> [Entry] {
    waiting.withLock { waiting in
      var writes = waiting.removeValue(forKey: key)
      return writes?.removeAll { _ in true } ?? []
    }
  }

  /// A repeat of an idempotency key waits for a later round, which finds what the first has
  /// committed.
  private static func canJoin(_ entry: Entry, _ round: [Entry]) -> Bool {
    if round.isEmpty { return true }
    guard round.count < maxInRound, let order = entry.order else { return false }
    return round.allSatisfy { $0.order?.sharesKey(with: order) == false }
  }
}
