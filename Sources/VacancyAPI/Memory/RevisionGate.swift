import Foundation
import HTTPServer
import VacancyDomain
import VacancyStore

/// Asks the primary for properties' revisions, with one query for all who are waiting.
///
/// A query serves only those who came before it was sent, so each answer shows every write committed before its request.
/// Unchecked because `condition` guards `waiting`.
final class RevisionGate: @unchecked Sendable {
  /// The revision, or `nil` for a property that does not exist; and how many others were answered with it.
  typealias Answer = Result<(head: (revision: Int, now: Instant)?, crowd: Int), any Error>

  private static let capacity = 2048

  private let condition = NSCondition()
  private var waiting: [(key: String, then: @Sendable (Answer) -> Void)] = []

  /// Its thread lasts as long as the process.
  init(_ database: Database) {
    let thread = Thread { [self] in
      while true { serveNext(from: database) }
    }
    thread.name = "revisions"
    thread.start()
  }

  /// Calls `then`, which must be brief, on the gate's own thread. Returns false instead if too many are waiting.
  func check(_ key: String, for exchange: Exchange, then: @escaping @Sendable (Answer) -> Void) -> Bool {
    let count = condition.withLock {
      if waiting.count < Self.capacity { waiting.append((key, then)) } else { return 0 }
      return waiting.count
    }
    // Waking the gate once the loop's pass is over lets all the requests that came in it share the query.
    if count == 1 { exchange.resume { [self] in condition.signal() } }
    return count > 0
  }

  private func serveNext(from database: Database) {
    let batch = condition.withLock {
      while waiting.isEmpty { condition.wait() }
      return Swift.exchange(&waiting, with: [])
    }
    let heads = Result { try database.revisions(of: Array(Set(batch.map(\.key)))) }
    for (key, then) in batch { then(heads.map { ($0[key], batch.count) }) }
  }
}
