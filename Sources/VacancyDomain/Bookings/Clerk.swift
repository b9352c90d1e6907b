/// Who makes or changes a booking.
package struct Clerk: Hashable, Sendable {
  package enum Role: Sendable {
    /// Has the booking's token, or nothing at all.
    case guest
    /// A web shop, which acts for guests with a key of its own.
    case shop
    case desk
    case sheet
    case channel
  }

  package let role: Role
  /// What the booking's history shows.
  package let name: String?

  package init(_ role: Role, name: String? = nil) {
    self.role = role
    self.name = name
  }

  package var isDesk: Bool { role == .desk }

  package var origin: Origin {
    switch role {
    case .guest, .shop: .guest
    case .desk: .desk
    case .sheet: .import
    case .channel: .channel
    }
  }
}

/// Where a change came from. Stored bookings depend on the order.
package enum Origin: String, CaseIterable, Sendable {
  case guest, desk, `import`, channel
}
