import Synchronization
import Telemetry
import VacancyStore

/// The booking writes that wait for each property's lock, in the order in which they came. A write that waits here
/// holds neither a thread nor a connection.
///
/// New bookings that come while the lock is held share the next turn, and its commit. So the busier a property is, the
/// less each booking costs.
final class WriteQueue: Sendable {
  struct Entry: Sendable {
    enum Work: Sendable {
      case book(IdempotentOrder, then: @Sendable (Receipt) throws -> Void)
      case other(@Sendable (inout BookingDesk) throws -> Void)
    }

    let call: Call
    let work: Work

    var order: IdempotentOrder? {
      if case .book(let order, _) = work { order } else { nil }
    }
  }

  private static let maxInTurn = 64
  private static let maxWaiting = 256

  /// A property is listed for as long as some thread has the duty of serving it.
  private let waiting = Mutex<[String: [Entry]]>([:])

  /// Adds a write. Returns true if nobody is serving its property, and so the caller must, until no turn is left.
  func add(_ entry: Entry, at key: String) throws -> Bool {
    try waiting.withLock { waiting in
      let count = waiting[key]?.count
      guard count ?? 0 < Self.maxWaiting else { throw Problem.overloaded }
      waiting[key, default: []].append(entry)
      return count == nil
    }
  }

  /// Takes the writes of the next turn: some new bookings, or one write of another kind. If there are none, the duty of
  /// serving the property ends.
  func nextTurn(at key: String) -> [Entry]? {
    waiting.withLock { waiting in
      guard let entries = waiting.removeValue(forKey: key), let first = entries.first else { return nil }
      var turn = [first]
      var rest: [Entry] = []
      for entry in entries.dropFirst() {
        if Self.canJoin(entry, turn) { turn.append(entry) } else { rest.append(entry) }
      }
      waiting[key] = rest
      return turn
    }
  }

  /// Puts back a turn that did not get the lock. Returns the writes that came before `cutoff`, which wait no longer.
  func putBack(_ turn: [Entry], at key: String, droppingThoseBefore cutoff: Uptime) -> [Entry] {
    waiting.withLock { waiting in
      let entries = turn + waiting[key, default: []]
      waiting[key] = entries.filter { $0.call.startedAt >= cutoff }
      return entries.filter { $0.call.startedAt < cutoff }
    }
  }

  /// Ends the duty of serving a property, and returns the writes that were still waiting.
  func abandon(_ key: String) -> [Entry] {
    waiting.withLock { $0.removeValue(forKey: key) ?? [] }
  }

  /// A repeat of an idempotency key waits for a later turn, which finds what the first has committed.
  private static func canJoin(_ entry: Entry, _ turn: [Entry]) -> Bool {
    guard turn.count < maxInTurn, let order = entry.order else { return false }
    return turn.allSatisfy { $0.order?.sharesKey(with: order) == false }
  }
}
