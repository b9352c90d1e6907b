import Glibc

/// An IPv6 address, or an IPv4 one in its IPv6 form.
package struct IPAddress: Hashable, Sendable {
  private static let mappedPrefix: UInt128 = 0xFFFF << 32

  package static let loopback = IPAddress(in_addr(s_addr: INADDR_LOOPBACK.bigEndian))

  package let bits: UInt128

  package init?(_ text: String) {
    var four = in_addr()
    var six = in6_addr()
    if inet_pton(AF_INET, text, &four) == 1 {
      self.init(four)
    } else if inet_pton(AF_INET6, text, &six) == 1 {
      self.init(six)
    } else {
      return nil
    }
  }

  /// The address that a pointer from the kernel leads to, whose family says how much lies behind
  /// it.
  init(peer: UnsafePointer<sockaddr>) {
    if Int32(peer.pointee.sa_family) == AF_INET6 {
      self.init(UnsafeRawPointer(peer).loadUnaligned(as: sockaddr_in6.self).sin6_addr)
    } else {
      self.init(UnsafeRawPointer(peer).loadUnaligned(as: sockaddr_in.self).sin_addr)
    }
  }

  private init(_ address: in_addr) {
    bits = Self.mappedPrefix | UInt128(UInt32(bigEndian: address.s_addr))
  }
  private init(_ address: in6_addr) {
    bits = UInt128(bigEndian: unsafeBitCast(address, to: UInt128.self))
  }

  fileprivate var isIPv4: Bool { bits >> 32 == Self.mappedPrefix >> 32 }

  /// What one subscriber has: an IPv4 address, or a whole IPv6 network of 64 bits.
  package var subscriber: UInt128 { isIPv4 ? bits : (bits >> 64) << 64 }
}

/// An address, or a range of them such as `10.0.0.0/8`.
package struct Network: Sendable {
  private let base: IPAddress
  private let hostBits: Int

  package init?(_ text: some StringProtocol) {
    let parts = text.split(separator: "/", maxSplits: 1, omittingEmptySubsequences: false)
    guard let base = IPAddress(String(parts[0])) else { return nil }
    let width = parts[0].contains(":") ? 128 : 32
    guard let prefix = parts.count == 1 ? width : Int(parts[1]), (0...width).contains(prefix) else {
      return nil
    }
    self.base = base
    hostBits = width - prefix
  }

  package func contains(_ address: IPAddress) -> Bool {
    address.bits >> hostBits == base.bits >> hostBits
  }
}

extension Request {
  /// The nearest sender that is not a trusted proxy. What lies beyond it in `X-Forwarded-For` is
  /// only its own claim.
  package func client(behind proxies: [Network]) -> IPAddress {
    var claims = (headers["X-Forwarded-For"] ?? "").split { $0 == "," || $0 == " " }
    var client = peer
    while proxies.contains(where: { $0.contains(client) }) {
      guard let claim = claims.popLast(), let sender = IPAddress(String(claim)) else { break }
      client = sender
    }
    return client
  }
}
