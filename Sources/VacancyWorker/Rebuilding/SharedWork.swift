import Foundation

/// The batches that threads take in turn, until none is left or one loses the database.
///
/// Unchecked because `lock` guards both, and `outcome` is read only once the threads have ended.
final class SharedWork: @unchecked Sendable {
  private let lock = NSLock()
  private var batches: ArraySlice<[String]>
  private(set) var outcome = Result<Rebuilder.Outcome, any Error>.success(Rebuilder.Outcome())

  init(_ batches: [[String]]) { self.batches = batches[...] }

  func next() -> [String]? { lock.withLock { batches.popFirst() } }

  /// Returns how many properties are done.
  func finish(_ result: Result<Rebuilder.Outcome, any Error>) -> Int {
    lock.withLock {
      outcome = Result { try outcome.get() + result.get() }
      guard case .success(let sum) = outcome else {
        batches = []
        return 0
      }
      return sum.properties
    }
  }
}
