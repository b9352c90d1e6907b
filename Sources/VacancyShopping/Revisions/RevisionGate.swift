import Foundation
import VacancyStore

/// Asks the primary whether snapshots are current, with one query for all who are waiting.
///
/// A query serves only those who came before it was sent, so each answer shows every write
/// committed before its request. Unchecked because `condition` guards `waiting`.
package final class RevisionGate: @unchecked Sendable {
  package enum Verdict {
    case current
    case outdated
    case failed(any Error)
  }

  struct Waiter {
    let snapshot: Snapshot
    let then: @Sendable (Verdict) -> Void

    func hear(_ revisions: Revisions) { then(revisions.confirms(snapshot) ? .current : .outdated) }
  }

  private static let capacity = 2048

  private let condition = NSCondition()
  private var waiting: [Waiter] = []

  /// Its thread lasts as long as the process.
  package init(_ database: Database) {
    let thread = Thread { [self] in
      while true { serveNext(from: database) }
    }
    thread.name = "revisions"
    thread.start()
  }

  /// Calls `then`, which must be brief, on the gate's own thread. Returns false instead if too many
  /// are waiting.
  ///
  /// The first to wait is handed the call that wakes the gate, through `scheduleWaking`. An event
  /// loop makes that call once its pass is over, so that all the requests of the pass share the
  /// query.
  package func check(
    _ snapshot: Snapshot, scheduleWaking: (@escaping @Sendable () -> Void) -> Void,
    then: @escaping @Sendable (Verdict) -> Void
  ) -> Bool {
    condition.lock()
    defer { condition.unlock() }
    guard waiting.count < Self.capacity else { return false }
    waiting.append(Waiter(snapshot: snapshot, then: then))
    if waiting.count == 1 { scheduleWaking { [self] in condition.signal() } }
    return true
  }

  /// Takes over those whom an event loop could not serve.
  func adopt(_ waiters: [Waiter]) {
    condition.withLock { waiting += waiters }
    condition.signal()
  }

  private func serveNext(from database: Database) {
    condition.lock()
    while waiting.isEmpty { condition.wait() }
    let batch = exchange(&waiting, with: [])
    condition.unlock()

    do {
      let revisions = try database.revisions(of: batch.map(\.snapshot.property.code.key))
      for waiter in batch { waiter.hear(revisions) }
    } catch {
      for waiter in batch { waiter.then(.failed(error)) }
    }
  }
}
