import CMicroHTTPD
import Glibc

package struct ServerError: Error, CustomStringConvertible {
  package let description: String
}

/// A host and a port, written `127.0.0.1:8080` or `[::1]:8080`. Port 0 is any that is free.
package struct ListenAddress: Sendable, CustomStringConvertible {
  package let host: String
  package fileprivate(set) var port: UInt16

  package init?(_ text: String) {
    guard let colon = text.lastIndex(of: ":"), let port = UInt16(text[colon...].dropFirst()),
      colon > text.startIndex
    else { return nil }
    host = text[..<colon].filter { $0 != "[" && $0 != "]" }
    self.port = port
  }

  package var description: String { host.contains(":") ? "[\(host)]:\(port)" : "\(host):\(port)" }
}

/// A connection that has been accepted, and has no owner yet.
struct Accepted: Sendable {
  var descriptor: Int32 = -1
  var peer = sockaddr_storage()
  var peerLength = socklen_t(MemoryLayout<sockaddr_storage>.size)

  /// Lends the storage as the kind of address that socket calls take.
  mutating func withPeer<Value>(_ body: (UnsafeMutablePointer<sockaddr>, inout socklen_t) -> Value)
    -> Value
  {
    withUnsafeMutablePointer(to: &peer) { storage in
      storage.withMemoryRebound(to: sockaddr.self, capacity: 1) { address in
        body(address, &peerLength)
      }
    }
  }
}

struct ListeningSocket: Sendable {
  let descriptor: Int32
  /// With the port that it really has.
  private(set) var address: ListenAddress

  init(_ address: ListenAddress) throws(ServerError) {
    var hints = addrinfo()
    hints.ai_socktype = Int32(SOCK_STREAM.rawValue)
    var found: UnsafeMutablePointer<addrinfo>?
    let status = getaddrinfo(address.host, String(address.port), &hints, &found)
    guard status == 0, let first = found?.pointee else {
      throw ServerError(
        description: "Cannot listen on \(address): \(String(cString: gai_strerror(status))).")
    }
    defer { freeaddrinfo(found) }
    let descriptor = socket(
      first.ai_family, Int32(SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue),
      0)
    var on: Int32 = 1
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, socklen_t(MemoryLayout<Int32>.size))
    // Connections inherit this. Without it the kernel would take megabytes of each unread answer,
    // outside any budget.
    var maxUnsent: Int32 = 64 << 10
    setsockopt(
      descriptor, Int32(IPPROTO_TCP), TCP_NOTSENT_LOWAT, &maxUnsent,
      socklen_t(MemoryLayout<Int32>.size))
    var bound = Accepted()
    guard bind(descriptor, first.ai_addr, first.ai_addrlen) == 0, listen(descriptor, 4096) == 0,
      bound.withPeer({ address, length in getsockname(descriptor, address, &length) }) == 0
    else {
      defer { close(descriptor) }
      throw ServerError(
        description: "Cannot listen on \(address): \(String(cString: strerror(errno))).")
    }
    self.descriptor = descriptor
    self.address = address
    // The port lies at the same place in both families of address.
    self.address.port = withUnsafeBytes(of: bound.peer) {
      UInt16(bigEndian: $0.load(as: sockaddr_in.self).sin_port)
    }
  }

  /// The next connection that is waiting, if there is one and a descriptor to give it.
  func accept() -> Accepted? {
    var accepted = Accepted()
    accepted.descriptor = accepted.withPeer { address, length in
      shim_accept(descriptor, address, &length)
    }
    return accepted.descriptor < 0 ? nil : accepted
  }
}
