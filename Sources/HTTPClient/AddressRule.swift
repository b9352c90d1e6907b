import HTTPServer

/// Where calls may go: over TLS to public addresses, and with or without it to those that the
/// operator lists.
package struct AddressRule: Sendable {
  /// IPv4 ranges that are not routed on the internet.
  private static let reservedIPv4 = networks(
    "0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
    "192.0.0.0/24",
    "192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24",
    "203.0.113.0/24",
    "224.0.0.0/3")
  /// Parts of IPv6's global range that are for tunnels, protocols and documentation.
  private static let reservedIPv6 = networks("2001::/23", "2001:db8::/32", "2002::/16", "3fff::/20")
  private static let global = networks("0.0.0.0/0", "2000::/3")
  /// A NAT64 gateway passes these on to the IPv4 address in their last 32 bits.
  private static let translated = networks("64:ff9b::/96")

  private let allowed: [Network]

  package init(allowing allowed: [Network] = []) { self.allowed = allowed }

  /// Judges an address that a socket is about to be connected to.
  package func permits(_ address: IPAddress, usesTLS: Bool) -> Bool {
    allowed.cover(address) || (usesTLS && Self.isPublic(address))
  }

  /// Judges a URL by its text alone. A name that passes is judged again by `permits` at every
  /// connection.
  package func mayPermit(_ url: WebAddress) -> Bool {
    guard let addresses = Self.addresses(spelledBy: url) else {
      return url.usesTLS || !allowed.isEmpty
    }
    return addresses.contains { permits($0, usesTLS: url.usesTLS) }
  }

  /// Whether a URL can lead only to addresses that the operator lists.
  package func lists(_ url: WebAddress) -> Bool {
    guard let addresses = Self.addresses(spelledBy: url) else {
      return !url.usesTLS && !allowed.isEmpty
    }
    return addresses.contains(where: allowed.cover)
  }

  private static func isPublic(_ address: IPAddress) -> Bool {
    if translated.cover(address) {
      let octets = [24, 16, 8, 0].map { shift in
        String(UInt8(truncatingIfNeeded: address.bits >> shift))
      }
      return IPAddress(octets.joined(separator: ".")).map(isPublic) ?? false
    }
    return global.cover(address) && !reservedIPv4.cover(address) && !reservedIPv6.cover(address)
  }

  /// The addresses that a host stands for without any look-up, or `nil` for an ordinary name.
  private static func addresses(spelledBy url: WebAddress) -> [IPAddress]? {
    if url.host == "localhost" || url.host.hasSuffix(".localhost") {
      return ["127.0.0.1", "::1"].compactMap { IPAddress($0) }
    }
    return IPAddress(url.host).map { [$0] }
  }

  private static func networks(_ ranges: String...) -> [Network] {
    ranges.compactMap { Network($0) }
  }
}

extension [Network] {
  fileprivate func cover(_ address: IPAddress) -> Bool { contains { $0.contains(address) } }
}
