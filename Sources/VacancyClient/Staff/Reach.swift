/// The properties that a key or a user is good for.
public enum Reach: Hashable, Sendable, Encodable {
  /// Every property, and those to come.
  case all
  /// The one with this code.
  case property(String)

  /// Encodes a code, or null for all.
  public func encode(to encoder: any Encoder) throws {
    var value = encoder.singleValueContainer()
    switch self {
    case .all: try value.encodeNil()
    case .property(let code): try value.encode(code)
    }
  }
}

/// What a key may do, and a user's role.
public enum Scope {}

extension Code<Scope> {
  /// For a key only: make and change bookings, as a web shop does.
  public static let book = Self(rawValue: "book")
  /// All that concerns bookings and their guests.
  public static let desk = Self(rawValue: "desk")
  /// Prices, restrictions and reports, and no guest.
  public static let rates = Self(rawValue: "rates")
  /// Everything.
  public static let admin = Self(rawValue: "admin")
  /// For a key only: read one room type's outgoing calendar.
  public static let feed = Self(rawValue: "feed")
}
