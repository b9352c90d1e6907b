import Foundation
import VacancyStore

/// The new bookings that wait for each property's lock. Those that come while it is held share the next turn, and its
/// commit, so the busier a property is, the less each booking costs.
///
/// Unchecked because `lock` guards `waiting`.
final class BookingQueue: @unchecked Sendable {
  typealias Entry = (attempt: IdempotentOrder, call: Call)

  private static let maxInTurn = 64
  private static let maxWaiting = 256

  private let lock = NSLock()
  /// A property is listed for as long as some thread is serving it.
  private var waiting: [String: [Entry]] = [:]

  /// Leaves an entry to the thread that is serving its property. If there is none, this one calls `serve` until no
  /// entry is left.
  func join(_ entry: Entry, at key: String, serve: ([Entry]) -> Void) throws {
    let isFirst = try lock.withLock {
      guard waiting[key]?.count ?? 0 < Self.maxWaiting else { throw Problem.overloaded }
      defer { waiting[key, default: []].append(entry) }
      return waiting[key] == nil
    }
    guard isFirst else { return }
    while let turn = nextTurn(at: key) { serve(turn) }
  }

  /// A repeat of an idempotency key waits for a later turn, which finds what the first has committed.
  private func nextTurn(at key: String) -> [Entry]? {
    lock.withLock {
      var (turn, rest): ([Entry], [Entry]) = ([], [])
      for entry in waiting[key] ?? [] {
        let fits = turn.count < Self.maxInTurn && !turn.contains { $0.attempt.sharesKey(with: entry.attempt) }
        if fits { turn.append(entry) } else { rest.append(entry) }
      }
      waiting[key] = turn.isEmpty ? nil : rest
      return turn.isEmpty ? nil : turn
    }
  }
}
