import CMicroHTTPD
import Glibc

/// Wakes a thread that is waiting in `poll`.
final class Doorbell: Sendable {
  let descriptor = shim_eventfd()

  deinit { close(descriptor) }

  func ring() { eventfd_write(descriptor, 1) }

  func reset() {
    var rings: eventfd_t = 0
    eventfd_read(descriptor, &rings)
  }
}

extension pollfd {
  init(reading descriptor: Int32) { self.init(fd: descriptor, events: Int16(POLLIN), revents: 0) }
}
