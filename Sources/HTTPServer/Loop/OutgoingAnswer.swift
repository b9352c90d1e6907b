import Telemetry

/// Follows how a client gets on with reading a long answer.
struct OutgoingAnswer {
  private var unsentBytes: Int?
  private var movedAt: Uptime

  init(at now: Uptime) { movedAt = now }

  /// How long it is since the client was seen to take any of it.
  mutating func standstill(on socket: ClientSocket, at now: Uptime) -> Duration {
    let latest = socket.unsentBytes
    if latest != unsentBytes { movedAt = now }
    unsentBytes = latest
    return now - movedAt
  }
}
