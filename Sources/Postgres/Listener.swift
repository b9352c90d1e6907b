import CLibPQ
import Foundation

/// Waits for notices on one channel, on a connection of its own. For one thread at a time.
///
/// Notices only shorten a wait, and its user must poll too: they are lost while it is disconnected,
/// and never come through a pooler. In both cases it simply lets the time pass.
package final class Listener {
  private static let reconnectDelay = Duration.seconds(1)

  private let settings: ConnectionSettings
  private let channel: String
  private var connection: Connection?
  private var nextAttempt = ContinuousClock.now

  package init(_ settings: ConnectionSettings, channel: String) {
    self.settings = settings
    self.channel = channel
  }

  /// Returns the payloads of the notices that have come, waiting up to `limit` for the first.
  package func wait(upTo limit: Duration) -> [String] {
    do {
      if connection == nil, .now >= nextAttempt {
        nextAttempt = .now + Self.reconnectDelay
        let fresh = try Connection(settings)
        if !fresh.isPooled { try fresh.run("LISTEN \(sql: channel)") }
        connection = fresh
      }
      if let link = connection?.link {
        let waiting = drain(link)
        guard link.isReady(within: waiting.isEmpty ? limit : .zero) else { return waiting }
        try link.check(PQconsumeInput(link.handle) == 1)
        return waiting + drain(link)
      }
    } catch {
      // A lost connection is news too: the caller polls at once, and finds out.
      connection = nil
      return []
    }
    Thread.sleep(forTimeInterval: limit / .seconds(1))
    return []
  }

  private func drain(_ link: Link) -> [String] {
    var payloads: [String] = []
    while let notice = PQnotifies(link.handle) {
      payloads.append(String(cString: notice.pointee.extra))
      PQfreemem(notice)
    }
    return payloads
  }
}
