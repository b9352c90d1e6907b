import Foundation

/// Counts events by key, in windows of a minute that each start with a key's first event.
///
/// Unchecked because `lock` guards `windows`.
final class MinuteCounter<Key: Hashable>: @unchecked Sendable {
  private static var maxKeys: Int { 50_000 }

  private let limit: Int
  private let lock = NSLock()
  private var windows: [Key: (end: ContinuousClock.Instant, count: Int)] = [:]

  init(limit: Int) { self.limit = limit }

  /// The seconds that a key must wait, if it has reached the limit. Otherwise, with `counting`, one more is counted.
  func wait(for key: Key, counting: Bool, at now: ContinuousClock.Instant = .now) -> Int? {
    lock.withLock {
      var window = windows[key].flatMap { $0.end > now ? $0 : nil } ?? (end: now + .seconds(60), count: 0)
      guard window.count < limit else { return Int(((window.end - now) / .seconds(1)).rounded(.up)) }
      guard counting else { return nil }
      window.count += 1
      windows[key] = window
      if windows.count > Self.maxKeys {
        // Those that have counted least lose least by being forgotten.
        let kept = windows.filter { $0.value.end > now }.sorted { $0.value.count > $1.value.count }
        windows = Dictionary(uniqueKeysWithValues: kept.prefix(Self.maxKeys / 2).map { ($0, $1) })
      }
      return nil
    }
  }
}

/// The limits on callers who show no key. Each server counts for itself.
struct RateLimits: Sendable {
  private let wrongPromoCodes = MinuteCounter<UInt128>(limit: 10)
  private let holdsByClient = MinuteCounter<UInt128>(limit: 20)
  private let holdsByProperty = MinuteCounter<String>(limit: 300)

  func noteWrongPromoCode(from client: UInt128) { _ = wrongPromoCodes.wait(for: client, counting: true) }

  /// Past the limit even a right code is refused, or guessing could simply go on.
  func admit(promoCode: String?, of call: Call) throws {
    guard promoCode != nil, let seconds = wrongPromoCodes.wait(for: call.client, counting: false) else { return }
    throw Problem.rateLimited("Too many wrong promo codes. Wait a minute, or leave the code out.", retryAfter: seconds)
  }

  func admitHold(from client: UInt128, at property: String) throws {
    let seconds = holdsByClient.wait(for: client, counting: true) ?? holdsByProperty.wait(for: property, counting: true)
    if let seconds {
      throw Problem.rateLimited("Too many holds have been asked for. Wait a minute.", retryAfter: seconds)
    }
  }
}
