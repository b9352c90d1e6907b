import CMicroHTTPD
import Glibc

/// What is asked of a connection's socket behind libmicrohttpd's back. The library owns the
/// descriptor.
struct ClientSocket {
  let descriptor: Int32

  /// Whether the client has closed its side, even if some of what it sent is still to be read.
  var hasHungUp: Bool { shim_has_hung_up(descriptor) }

  /// How many bytes have reached the client since it connected.
  var deliveredBytes: UInt64 { shim_bytes_acknowledged(descriptor) }

  /// The library overlooks a hang-up that came together with the last bytes. This makes epoll
  /// report it again.
  func repeatAnyHangUp() {
    var byte: UInt8 = 0
    if recv(descriptor, &byte, 1, Int32(MSG_PEEK | MSG_DONTWAIT)) == 0 {
      shutdown(descriptor, Int32(SHUT_RD))
    }
  }

  /// libmicrohttpd notices, and cleans up.
  func end() { shutdown(descriptor, Int32(SHUT_RDWR)) }

  /// Ends it, and has the kernel throw away what is unsent, which it would otherwise keep for
  /// minutes.
  func reset() {
    var never = linger(l_onoff: 1, l_linger: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &never, socklen_t(MemoryLayout<linger>.size))
    end()
  }
}
