import Foundation
import HTTPServer
import VacancyStore

/// Asks the primary whether snapshots are current, with one query for all who are waiting.
///
/// A query serves only those who came before it was sent, so each answer shows every write committed before its request.
/// Unchecked because `condition` guards `waiting`.
final class RevisionGate: @unchecked Sendable {
  enum Verdict {
    case current
    case outdated
    case failed(any Error)
  }

  private struct Waiter {
    let snapshot: Snapshot
    let then: @Sendable (Verdict) -> Void
  }

  private static let capacity = 2048

  private let condition = NSCondition()
  private var waiting: [Waiter] = []

  /// Its thread lasts as long as the process.
  init(_ database: Database) {
    let thread = Thread { [self] in
      while true { serveNext(from: database) }
    }
    thread.name = "revisions"
    thread.start()
  }

  /// How many are waiting for the next query.
  var crowd: Int { condition.withLock { waiting.count } }

  /// Calls `then`, which must be brief, on the gate's own thread. It throws if too many are waiting.
  func check(_ snapshot: Snapshot, for exchange: Exchange, then: @escaping @Sendable (Verdict) -> Void) throws {
    condition.lock()
    defer { condition.unlock() }
    guard waiting.count < Self.capacity else { throw Problem.overloaded }
    waiting.append(Waiter(snapshot: snapshot, then: then))
    // Waking the gate once the loop's pass is over lets all the requests that came in it share the query.
    if waiting.count == 1 { exchange.resume { [self] in condition.signal() } }
  }

  private func serveNext(from database: Database) {
    condition.lock()
    while waiting.isEmpty { condition.wait() }
    let batch = exchange(&waiting, with: [])
    condition.unlock()

    do {
      let revisions = try database.revisions(of: batch.map(\.snapshot.property.code.key))
      for waiter in batch { waiter.then(revisions.confirms(waiter.snapshot) ? .current : .outdated) }
    } catch {
      for waiter in batch { waiter.then(.failed(error)) }
    }
  }
}
