import Synchronization

/// Lets one line of each kind be logged in a second, and counts the others. The kinds must come
/// from a fixed list.
package final class LogThrottle: Sendable {
  private struct Tally {
    let loggedAt: Uptime
    var skipped = 0
  }

  private let tallies = Mutex<[String: Tally]>([:])

  package init() {}

  /// Returns `nil` if this line is to be skipped, and otherwise how many were skipped since the
  /// last one.
  package func admit(_ kind: String, at now: Uptime = .now) -> Int? {
    tallies.withLock { tallies in
      let last = tallies[kind]
      if let last, now - last.loggedAt < .seconds(1) {
        tallies[kind]?.skipped += 1
        return nil
      }
      tallies[kind] = Tally(loggedAt: now)
      return last?.skipped ?? 0
    }
  }
}
