import VacancyStore

/// A kind of thing that a caller may do. A key's scope stands for a set of these.
package enum Grant: CaseIterable, Sendable {
  /// Make, read, change and cancel a booking, as a web shop does.
  case book
  /// All that concerns bookings and their guests.
  case desk
  /// Read prices, restrictions, settings and reports, none of which shows a guest.
  case readRates
  /// Change prices and restrictions.
  case editRates
  /// Change settings, connections, staff and keys, load files, and read events and the history of imports.
  case administer
  /// Read one room type's outgoing calendar.
  case readFeed
  /// Look after the installation itself. No key has this.
  case operate

  /// The scopes that have it, as in "desk or admin".
  var scopeNames: String {
    let scopes = APIKey.Scope.allCases.filter { $0.grants.contains(self) }
    return scopes.map(\.rawValue).joined(separator: " or ")
  }
}

extension APIKey.Scope {
  var grants: Set<Grant> {
    switch self {
    case .book: [.book]
    case .desk: [.book, .desk, .readRates]
    case .rates: [.readRates, .editRates]
    case .admin: [.book, .desk, .readRates, .editRates, .administer]
    case .feed: [.readFeed]
    }
  }
}
