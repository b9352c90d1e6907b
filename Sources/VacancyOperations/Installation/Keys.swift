import VacancyDomain
import VacancyShopping
import VacancyStore

/// A key for the subject's property, or for all.
package struct NewKey: Sendable {
  package let scope: APIKey.Scope
  package var name: String?
  /// For a feed. It may be left out where there is only one room type.
  package var room: Code?
  /// For a feed: the subscriber's own, whose blocks are left out.
  package var feed: Code?

  package init(_ scope: APIKey.Scope) { self.scope = scope }
}

extension Operations {
  package static let createKey = Operation(for: .granted(.operate)) { (context, request: NewKey) in
    let code = context.subject.property
    try request.requireSuitsScope(namesProperty: code != nil)
    return try context.database.session { session in
      let property = try code.map { try session.property($0.text) }
      let room = request.scope == .feed ? try property.map(request.feedRoom(at:)) : nil
      let key = try session.createKey(
        request.scope, name: request.name, property: code, room: room, feed: request.feed)
      return (id: key.id, secret: key.secret, room: room)
    }
  }

  package static let listKeys = Operation(for: .granted(.operate)) { (context, _: Void) in
    try context.database.session { try $0.keys() }
  }

  /// It answers whether there is such a key.
  package static let revokeKey = Operation(for: .granted(.operate)) { (context, id: Int) in
    try context.database.session { try $0.revokeKey(id) }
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
