/// Counts events by key, in windows of a minute that each start with a key's first event.
struct MinuteCounter<Key: Hashable> {
  private struct Window {
    let end: ContinuousClock.Instant
    var count = 0
  }

  private static var maxKeys: Int { 50_000 }

  let limit: Int
  private var windows: [Key: Window] = [:]

  init(limit: Int) { self.limit = limit }

  func count(of key: Key, at now: ContinuousClock.Instant = .now) -> Int {
    window(of: key, at: now).count
  }

  /// The seconds that a key must wait, if it has reached the limit.
  func wait(for key: Key, at now: ContinuousClock.Instant = .now) -> Int? {
    let window = window(of: key, at: now)
    guard window.count >= limit else { return nil }
    return Int(((window.end - now) / .seconds(1)).rounded(.up))
  }

  /// Counts one more event. If the key has reached the limit, it returns the seconds to wait
  /// instead.
  mutating func add(_ key: Key, at now: ContinuousClock.Instant = .now) -> Int? {
    if let seconds = wait(for: key, at: now) { return seconds }
    var window = window(of: key, at: now)
    window.count += 1
    windows[key] = window
    if windows.count > Self.maxKeys { forgetHalf(at: now) }
    return nil
  }

  private func window(of key: Key, at now: ContinuousClock.Instant) -> Window {
    guard let window = windows[key], window.end > now else {
      return Window(end: now + .seconds(60))
    }
    return window
  }

  /// The keys that have counted least lose least by being forgotten.
  private mutating func forgetHalf(at now: ContinuousClock.Instant) {
    let running = windows.filter { $0.value.end > now }
    let busiest = running.sorted { $0.value.count > $1.value.count }.prefix(Self.maxKeys / 2)
    windows = Dictionary(uniqueKeysWithValues: busiest.map { ($0.key, $0.value) })
  }
}
