import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

/// What the operator has set for connections.
package struct ConnectionPolicy: Sendable {
  /// Without them no connection can be made or run.
  package var keys: SecretKeys?
  package var rule = AddressRule()
  /// The certificates to trust, in place of the system's bundle.
  package var certificatesFile: String?

  package init() {}
}

/// Makes, lists, resumes and removes connections, for the API and the commands alike. Every call blocks.
package struct Connections: Sendable {
  package static let maxPerProperty = 200

  private let database: Database
  private let policy: ConnectionPolicy

  package init(_ database: Database, policy: ConnectionPolicy) {
    self.database = database
    self.policy = policy
  }

  /// Takes the JSON of a request. `secret` is a webhook's, and can be had only here.
  package func add(_ request: [UInt8], as dialect: JSONNode.Dialect, to code: String, lockTimeout: Duration? = nil)
    throws -> (connection: ListedConnection, secret: String?)
  {
    let property = try database.session { try $0.property(code) }
    let key = property.code.key
    let new = try NewConnection.read(request, as: dialect, for: property, rule: policy.rule)
    guard let keys = policy.keys else { throw ConnectionRefusal.noSecretKey }
    let stored = StoredConnection(
      property: key, name: new.name.key, kind: new.kind, host: new.host,
      settings: String(decoding: JSONWriter.object(new.settings.write), as: UTF8.self),
      sealed: try new.secrets.sealed(with: keys, property: key, name: new.name.key))

    // The lock makes requests take turns at the limit, and settles which event is the connection's first.
    return try database.write(to: key, timeout: lockTimeout) { write in
      try admit(new, among: write.session.connections(of: key).map(\.connection))
      // Channex has its full sync to come.
      write.session.add(stored, eventPatterns: new.settings.eventPatterns, unsent: new.kind == .channex ? 1 : 0)
      let listed = try find(stored.name, of: key, in: write.session)
      return (listed, new.kind == .webhook ? new.secrets.key : nil)
    }
  }

  /// Those of one property, or of all.
  package func list(of code: String?) throws -> [ListedConnection] {
    try database.session { session in
      try session.connections(of: code.map { try session.property($0).code.key })
    }
  }

  /// It works even after an undo has removed the property.
  package func remove(_ name: String, of code: String) throws {
    guard let key = Code(code)?.key else { throw UnknownProperty(code) }
    guard let known = Code(name), try database.session({ try $0.removeConnection(known.key, of: key) }) else {
      throw ConnectionRefusal.unknown(name)
    }
  }

  package func resume(_ name: String, of code: String) throws -> ListedConnection {
    guard let known = Code(name) else { throw ConnectionRefusal.unknown(name) }
    return try database.session { session in
      let key = try session.property(code).code.key
      session.resumeConnection(known.key, of: key)
      return try find(known.key, of: key, in: session)
    }
  }

  /// Seals every connection's secrets with the main key. Those that neither key opens are left as they are.
  package func reseal() throws -> (resealed: Int, unopened: [StoredConnection]) {
    guard let keys = policy.keys else { throw ConnectionRefusal.noSecretKey }
    return try database.session { session in
      let all = try session.connections(of: nil).map(\.connection)
      var unopened: [StoredConnection] = []
      for stored in all {
        guard let secrets = try? stored.secrets(openedWith: keys) else {
          unopened.append(stored)
          continue
        }
        try session.reseal(stored, as: secrets.sealed(with: keys, property: stored.property, name: stored.name))
      }
      return (all.count - unopened.count, unopened)
    }
  }

  private func admit(_ new: NewConnection, among others: [StoredConnection]) throws {
    guard !others.contains(where: { $0.name == new.name.key }) else { throw ConnectionRefusal.nameTaken(new.name.key) }
    guard others.count < Self.maxPerProperty else { throw ConnectionRefusal.tooMany }
    // Two would take each other's bookings from the feed, and pass Channex's limits between them.
    guard let channex = new.settings as? ChannexSettings else { return }
    for other in others where (try other.readSettings() as? ChannexSettings)?.propertyID == channex.propertyID {
      throw ConnectionRefusal.channexPropertyTaken(by: other.name)
    }
  }

  private func find(_ name: String, of key: String, in session: Session) throws -> ListedConnection {
    guard let found = try session.connections(of: key).first(where: { $0.connection.name == name }) else {
      throw ConnectionRefusal.unknown(name)
    }
    return found
  }
}
