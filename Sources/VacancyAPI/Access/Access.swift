import VacancyStore

/// What a key must be allowed to do. Each of the first three takes in the ones before it.
enum Permission: Sendable {
  /// Make, read, change and cancel a booking.
  case book
  /// All that concerns bookings, and reading rates.
  case desk
  /// Also change rates, settings and connections.
  case admin
  /// Read one room type's outgoing calendar.
  case feed

  /// The scopes that have it.
  var scopes: [APIKey.Scope] {
    switch self {
    case .book: [.book, .desk, .admin]
    case .desk: [.desk, .admin]
    case .admin: [.admin]
    case .feed: [.feed]
    }
  }
}

/// Who may call a route. It is checked before the handler runs, and before more than a small body
/// is read.
enum Access: Sendable {
  /// The `Authorization` header is not even read.
  case anyone
  /// A key that is good for the property in the path. If the path names none, it must be good for
  /// all.
  case key(Permission)
  /// As `key`, and the key may also be HTTP Basic's password.
  case keyOrPassword(Permission)
  /// As `key`, and the key may also be the query's `key`, for clients that can send no header.
  case keyOrQuery(Permission)
  /// As `key`, or a booking's token. The handler must ask the booking whether the token is its own.
  case keyOrToken(Permission)
  /// As `key`, or no key at all. The handler must decide what a caller without one may do.
  case keyOrAnonymous(Permission)
  /// A key for any property. The handler must keep to the key's own, if it has one.
  case keyForAnyProperty(Permission)

  var isOpen: Bool {
    if case .anyone = self { true } else { false }
  }

  /// Throws unless this caller may call a route whose path names this property, or none.
  func check(_ caller: Caller, property: String?) throws {
    switch (self, caller) {
    case (.anyone, _), (.keyOrToken, .token), (.keyOrAnonymous, .anonymous):
      return
    case (.keyForAnyProperty(let permission), _):
      try caller.require(permission, for: caller.key?.property)
    case (.key(let permission), _), (.keyOrPassword(let permission), _),
      (.keyOrQuery(let permission), _),
      (.keyOrToken(let permission), _), (.keyOrAnonymous(let permission), _):
      try caller.require(permission, for: property)
    }
  }
}
