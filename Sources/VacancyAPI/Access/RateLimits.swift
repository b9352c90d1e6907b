import Synchronization

/// The limits on callers who show no key. Each server counts for itself.
final class RateLimits: Sendable {
  let promoGuesses = PromoGuesses()
  private let holdsByClient = Mutex(MinuteCounter<UInt128>(limit: 20))
  private let holdsByProperty = Mutex(MinuteCounter<String>(limit: 300))

  func admitHold(from client: UInt128, at property: String) throws {
    let wait =
      holdsByClient.withLock { $0.add(client) } ?? holdsByProperty.withLock { $0.add(property) }
    guard let wait else { return }
    throw Problem.rateLimited(
      "Too many holds have been asked for. Wait a minute.", retryAfter: wait)
  }
}
