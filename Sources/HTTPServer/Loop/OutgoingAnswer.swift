import Telemetry

/// Follows how a client gets on with reading a long answer.
struct OutgoingAnswer {
  private var deliveredBytes: UInt64?
  private var movedAt: Uptime

  init(at now: Uptime) { movedAt = now }

  /// How long it is since the client was seen to take any of it.
  mutating func standstill(on socket: ClientSocket, at now: Uptime) -> Duration {
    let latest = socket.deliveredBytes
    if latest != deliveredBytes { movedAt = now }
    deliveredBytes = latest
    return now - movedAt
  }
}
