import VacancyChannels
import VacancyJSON
import VacancyStore

/// A connection's settings, or a change to them. Its kind decides how they are read.
package typealias ConnectionJSON = (bytes: [UInt8], dialect: JSONNode.Dialect)

extension Operations {
  /// Those of one property, or of all.
  package static let listConnections = Operation(for: .granted(.administer)) { (context, _: Void) in
    try context.connections().list(of: context.subject.property?.text)
  }

  package static let readConnection = Operation(for: .granted(.administer)) {
    (context, name: String) in
    try context.connections().find(name, of: context.code.text)
  }

  package static let addConnection = Operation(for: .granted(.administer)) {
    (context, json: ConnectionJSON) in
    try context.connections().add(json.bytes, as: json.dialect, to: context.code.text)
  }

  package static let changeConnection = Operation(for: .granted(.administer)) {
    (context, request: (name: String, json: ConnectionJSON)) in
    try context.connections().change(
      request.name, of: context.code.text, by: request.json.bytes, as: request.json.dialect)
  }

  /// It answers whether the worker still has rooms to close.
  package static let removeConnection = Operation(for: .granted(.administer)) {
    (context, request: (name: String, closesRooms: Bool, clearsBlocks: Bool)) in
    try context.connections().remove(
      request.name, of: context.code.text, closesRooms: request.closesRooms,
      clearsBlocks: request.clearsBlocks)
  }

  package static let resumeConnection = Operation(for: .granted(.administer)) {
    (context, name: String) in
    try context.connections().resume(name, of: context.code.text)
  }

  package static let syncConnection = Operation(for: .granted(.administer)) {
    (context, name: String) in
    try context.connections().sync(name, of: context.code.text)
  }

  /// What a key reaches at Channex, to choose a connection's ids from.
  package static let listChannexChoices = Operation(for: .granted(.administer)) {
    (context, json: ConnectionJSON) in
    try await context.connections().channexChoices(
      json.bytes, as: json.dialect, at: context.code.text)
  }

  package static let resealConnections = Operation(for: .granted(.operate)) { (context, _: Void) in
    try context.connections().reseal()
  }
}

extension Context {
  func connections() throws -> Connections {
    Connections(
      database, policy: try backend.connectionPolicy(), now: now, who: principal.displayName,
      lockTimeout: backend.lockTimeout)
  }
}
