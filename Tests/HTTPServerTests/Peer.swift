import Foundation
import HTTPServer
import Testing

/// A client on a real socket, which sends exactly the bytes that it is given.
final class Peer {
  struct Reply {
    let head: String
    let body: String

    var status: Int? { Int(head.dropFirst(9).prefix(3)) }
  }

  private let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
  private var unread = Data()

  init(to server: Server) throws {
    var address = sockaddr_in()
    (address.sin_family, address.sin_port) = (sa_family_t(AF_INET), server.address.port.bigEndian)
    address.sin_addr.s_addr = inet_addr("127.0.0.1")
    // The limit only turns a hang into a failure.
    var limit = timeval(tv_sec: 60, tv_usec: 0)
    setsockopt(descriptor, SOL_SOCKET, SO_RCVTIMEO, &limit, socklen_t(MemoryLayout<timeval>.size))
    // Both kinds of address have the same size.
    var general = unsafeBitCast(address, to: sockaddr.self)
    guard connect(descriptor, &general, socklen_t(MemoryLayout<sockaddr>.size)) == 0 else {
      throw POSIXError(.ECONNREFUSED)
    }
  }

  deinit { close(descriptor) }

  @discardableResult
  func send(_ text: String) -> Bool {
    Glibc.send(descriptor, text, text.utf8.count, Int32(MSG_NOSIGNAL)) == text.utf8.count
  }

  func send(_ method: String, _ target: String, _ headers: String..., body: String = "") {
    let length = body.isEmpty ? [] : ["Content-Length: \(body.utf8.count)"]
    send(
      (["\(method) \(target) HTTP/1.1", "Host: test"] + headers + length + ["", body]).joined(
        separator: "\r\n"))
  }

  func get(_ target: String) throws -> Reply {
    send("GET", target)
    return try reply()
  }

  func reply(hasBody: Bool = true) throws -> Reply {
    let gap = Data("\r\n\r\n".utf8)
    while unread.firstRange(of: gap) == nil {
      try #require(receive() > 0, "the connection ended before a reply")
    }
    let head = take(try #require(unread.firstRange(of: gap)).upperBound - unread.startIndex)
    let length =
      hasBody ? head.firstMatch(of: /Content-Length: (\d+)/).flatMap { Int($0.1) } ?? 0 : 0
    while unread.count < length {
      try #require(receive() > 0, "the connection ended within a body")
    }
    return Reply(head: head, body: take(length))
  }

  /// Waits, and returns whether the server closed the connection without another byte.
  func isHungUpOn() -> Bool {
    let count = receive()
    return unread.isEmpty && (count == 0 || errno == ECONNRESET)
  }

  /// Reads all that comes, and returns how many bytes that was.
  func readToTheEnd() -> Int {
    while receive() > 0 {}
    return unread.count
  }

  /// Reads what has come, up to 64 KiB, and returns how many bytes that was.
  func receive() -> Int {
    var buffer = [UInt8](repeating: 0, count: 1 << 16)
    let count = read(descriptor, &buffer, buffer.count)
    if count > 0 { unread += Data(buffer[..<count]) }
    return count
  }

  private func take(_ count: Int) -> String {
    defer { unread = Data(unread.dropFirst(count)) }
    return String(decoding: unread.prefix(count), as: UTF8.self)
  }
}
