import Foundation

/// Reads and discards, for a while, what clients go on sending after their request was refused.
///
/// To close such a socket at once would reset it, and the client would never see why.
final class Drainer: Sendable {
  private static let timeout = Duration.seconds(5)

  private let indices = DispatchSemaphore(value: 16)

  /// Takes over a descriptor, and closes it.
  func adopt(_ socket: Int32) {
    guard socket >= 0, indices.wait(timeout: .now()) == .success else {
      close(socket)
      return
    }
    Thread.detachNewThread { [indices] in
      let deadline = ContinuousClock.now + Self.timeout
      var (discarded, watched) = ([UInt8](repeating: 0, count: 1 << 16), pollfd(reading: socket))
      while .now < deadline, poll(&watched, 1, 1000) > 0, read(socket, &discarded, discarded.count) > 0 {}
      close(socket)
      indices.signal()
    }
  }
}
