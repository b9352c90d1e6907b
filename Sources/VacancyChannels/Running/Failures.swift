import HTTPClient
import Postgres
import VacancyStore

/// The far end answered, but not as it should.
struct RemoteFault: TroubleError, CustomStringConvertible {
  /// A mistaken `Retry-After` must not silence a connection for good.
  private static let maxWaitSeconds = 86_400

  let trouble: Trouble
  let status: Int?
  /// How long the far end asks to be left alone.
  let waitSeconds: Int

  var description: String { trouble.sentence }

  init(_ kind: Trouble.Kind, _ sentence: String, answer: RemoteAnswer? = nil) {
    self.init(Trouble(kind, sentence), answer: answer)
  }

  init(_ trouble: Trouble, answer: RemoteAnswer? = nil) {
    self.trouble = trouble
    status = answer?.status
    waitSeconds = (answer?.retryAfterSeconds ?? 0).clamped(to: 0...Self.maxWaitSeconds)
  }
}

extension Error {
  /// Whether it ends a turn without saying anything about the connection's health.
  var interruptsTurn: Bool { self is CancellationError || self is LeaseLost || isOutage }

  /// The seconds for which the far end has asked to be left alone, or 0.
  var askedWaitSeconds: Int { (self as? RemoteFault)?.waitSeconds ?? 0 }
}

/// Seconds to wait after this many failures in a row: `first`, doubling each time up to `limit`.
///
/// Up to a tenth is taken off at random, so that connections which failed together do not all try
/// again together.
func backoff(afterFailures failures: Int, first: Int = 1, limit: Int) -> Int {
  let doublings = (failures - 1).clamped(to: 0...20)
  let seconds = min(limit, first << doublings)
  return seconds - Int.random(in: 0...seconds / 10)
}
