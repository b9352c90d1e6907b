import Postgres
import VacancyStore

/// The far end answered, but not as it should.
struct RemoteFault: Error, CustomStringConvertible {
  let description: String
  var status: Int?

  init(_ description: String, status: Int? = nil) {
    self.description = description
    self.status = status
  }
}

extension Error {
  /// Whether it ends a turn without saying anything about the connection's health.
  var interruptsTurn: Bool { self is CancellationError || self is LeaseLost || isOutage }
}

/// Seconds to wait after this many failures in a row: `first`, doubling each time up to `limit`.
///
/// Up to a tenth is taken off at random, so that connections which failed together do not all try again together.
func backoff(afterFailures failures: Int, first: Int = 1, limit: Int) -> Int {
  let doublings = (failures - 1).clamped(to: 0...20)
  let seconds = min(limit, first << doublings)
  return seconds - Int.random(in: 0...seconds / 10)
}
