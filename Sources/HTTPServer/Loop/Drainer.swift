import Foundation

/// Reads and discards, for a while, what clients go on sending after their request was refused.
///
/// To close such a socket at once would reset it, and the client would never see why.
final class Drainer: Sendable {
  private static let timeout = Duration.seconds(5)

  /// Each socket takes a thread, so there is room for only a few. Others are closed at once.
  private let places = DispatchSemaphore(value: 16)

  /// Takes over a descriptor, and closes it.
  func adopt(_ socket: Int32) {
    guard socket >= 0, places.wait(timeout: .now()) == .success else {
      close(socket)
      return
    }
    Thread.detachNewThread { [places] in
      let deadline = ContinuousClock.now + Self.timeout
      var discarded = [UInt8](repeating: 0, count: 1 << 16)
      var watched = pollfd(reading: socket)
      while .now < deadline {
        let hasInput = poll(&watched, 1, 1000) > 0
        guard hasInput, read(socket, &discarded, discarded.count) > 0 else { break }
      }
      close(socket)
      places.signal()
    }
  }
}
