import VacancyDomain
import VacancyShopping
import VacancyStore

/// A key for one property, or for all.
package struct NewKey: Sendable {
  package let scope: APIKey.Scope
  package var name: String?
  /// `.some(nil)` is all properties. If it is left out, the key reaches as far as its maker.
  package var property: Code??
  /// For a feed. It may be left out where there is only one room type.
  package var room: Code?
  /// For a feed: the subscriber's own, whose blocks are left out.
  package var feed: Code?

  package init(_ scope: APIKey.Scope) { self.scope = scope }
}

/// A property's admin sees, makes and revokes only that property's keys.
extension Operations {
  package static let createKey = Operation(for: .grantedAnywhere(.administer)) {
    (context, request: NewKey) in
    let principal = context.principal
    let code = request.property ?? principal.property.flatMap(Code.init)
    try principal.require(.administer, at: code?.key)
    try request.requireSuitsScope(namesProperty: code != nil)
    return try context.database.session { session in
      let property = try code.map { try session.property($0.text) }
      let room = request.scope == .feed ? try property.map(request.feedRoom(at:)) : nil
      let (key, secret) = try session.createKey(
        request.scope, name: request.name, property: code, room: room, feed: request.feed,
        by: principal.displayName)
      let feedPath = code.flatMap { code in
        room.map { "/v1/properties/\(code)/rooms/\($0)/calendar.ics" }
      }
      return (key: key, secret: secret, feedPath: feedPath)
    }
  }

  package static let listKeys = Operation(for: .grantedAnywhere(.administer)) {
    (context, _: Void) in
    try context.database.session { try $0.keys(of: context.principal.property) }
  }

  /// It answers whether there is such a key.
  package static let revokeKey = Operation(for: .grantedAnywhere(.administer)) {
    (context, id: Int) in
    try context.database.session { try $0.revokeKey(id, of: context.principal.property) }
  }
}

extension NewKey {
  fileprivate func requireSuitsScope(namesProperty: Bool) throws(ParameterError) {
    if scope == .feed {
      if !namesProperty { throw ParameterError("property", "is required for a feed key.") }
      if feed == nil { throw ParameterError("feed", "is required for a feed key.") }
    } else {
      if room != nil { throw ParameterError("room", "is only for a feed key.") }
      if feed != nil { throw ParameterError("feed", "is only for a feed key.") }
    }
  }

  /// The one named, or else the only one.
  fileprivate func feedRoom(at property: Property) throws -> Code {
    let rooms = property.rooms.map(\.code)
    guard let room else {
      guard rooms.count == 1 else { throw ParameterError("room", "is required for a feed key.") }
      return rooms[0]
    }
    guard rooms.contains(room) else { throw Refusal.unknownRoom(room.text, known: rooms) }
    return room
  }
}
