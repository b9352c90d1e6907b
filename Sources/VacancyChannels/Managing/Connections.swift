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
  /// Where guests reach this installation, with no slash at its end.
  package var publicURL: String?
  /// Only the demo has one.
  package var mailbox: StandInMailbox?

  package init() {}

  /// Links are never made from a request's `Host`, which its sender chooses.
  package func requirePublicURL() throws(NoPublicURL) -> String {
    guard let publicURL else { throw NoPublicURL() }
    return publicURL
  }
}

/// A connection that has just been made or changed.
package struct SavedConnection: Sendable {
  package let listed: ListedConnection
  /// A webhook's new signing secret, which can be had only here.
  package let secret: String?

  package func json() throws -> [UInt8] {
    try JSONWriter.object { json in
      try json.put(listed)
      json.put("secret", ifSet: secret)
    }
  }
}

/// Manages connections, for the API and the commands alike. Every call blocks.
package struct Connections: Sendable {
  package static let maxPerProperty = 200

  let database: Database
  let policy: ConnectionPolicy
  /// The clock of the rules and the author, for an import that takes a calendar's blocks away.
  let now: Instant
  let who: String
  /// The longest wait for a property.
  let lockTimeout: Duration?

  package init(
    _ database: Database, policy: ConnectionPolicy, now: Instant, who: String,
    lockTimeout: Duration? = nil
  ) {
    self.database = database
    self.policy = policy
    self.now = now
    self.who = who
    self.lockTimeout = lockTimeout
  }

  /// Takes the JSON of a request.
  package func add(_ json: [UInt8], as dialect: JSONNode.Dialect, to code: String) throws
    -> SavedConnection
  {
    let property = try database.session { try $0.property(code) }
    let key = property.code.key
    let new = try ConnectionRequest.read(json, as: dialect, for: property, rule: policy.rule)
    let stored = try new.stored(at: key, keys: policy.keys)
    if new.kind.needsPublicURL { _ = try policy.requirePublicURL() }

    // The lock makes requests take turns at the limit, and settles which event is the connection's
    // first.
    return try database.write(to: key, timeout: lockTimeout) { write in
      try admit(new, at: key, in: write.session)
      write.session.add(stored, eventPatterns: new.eventPatterns, firstTurn: new.kind.firstTurn)
      try cancelClosing(for: new, at: key, in: write.session)
      new.settings.start(at: key, in: write, now: now)
      return SavedConnection(
        listed: try find(stored.name, of: key, in: write.session), secret: new.newSecret)
    }
  }

  /// Those of one property, or of all, with any removed one whose rooms are still to be closed at
  /// Channex.
  package func list(of code: String?) throws -> [ListedConnection] {
    let all = try database.session { session in
      try session.connections(of: code.map { try session.property($0).code.key })
    }
    return all.filter { $0.connection.isOfKnownKind && $0.connection.removal?.closesRooms ?? true }
  }

  package func find(_ name: String, of code: String) throws -> ListedConnection {
    guard let known = Code(name) else { throw ConnectionRefusal.unknown(name) }
    return try database.session { session in
      try find(known.key, of: session.property(code).code.key, in: session)
    }
  }

  package func resume(_ name: String, of code: String) throws -> ListedConnection {
    let stored = try find(name, of: code).connection
    let kind = try stored.readKind()
    try database.write { session in
      let clearsWarnings = kind.turns?.warningsLast == .untilResumed
      session.resumeConnection(stored.name, of: stored.property, clearsWarnings: clearsWarnings)
      session.hasten(stored.name, of: stored.property, as: kind)
    }
    return try find(name, of: code)
  }

  /// Has Channex sent everything now. A connection of another kind just takes its next turn at
  /// once.
  package func sync(_ name: String, of code: String) throws -> ListedConnection {
    let stored = try find(name, of: code).connection
    try database.write { session in
      _ = try session.interruptConnection(stored.name, of: stored.property)
      session.askForFullSync(ofConnection: stored.name, of: stored.property)
      session.hasten(stored.name, of: stored.property, as: try stored.readKind())
    }
    return try find(name, of: code)
  }

  /// Seals every connection's secrets with the main key. Those that neither key opens are left as
  /// they are.
  package func reseal() throws -> (resealed: Int, unopened: [StoredConnection]) {
    guard let keys = policy.keys else { throw ConnectionRefusal.noSecretKey }
    return try database.session(keys.resealConnections)
  }

  /// Refuses a connection that clashes with another. `formerName` is its own, if it exists already.
  func admit(
    _ new: ConnectionRequest, formerName: String? = nil, at key: String, in session: Session
  ) throws {
    let others = try session.connections(of: key).map(\.connection).filter { other in
      other.removal == nil && other.name != formerName
    }
    guard !others.contains(where: { $0.name == new.name.key }) else {
      throw ConnectionRefusal.nameTaken(new.name.key)
    }
    guard others.count < Self.maxPerProperty else { throw ConnectionRefusal.tooMany }
    for other in others where other.kind == new.kind.name {
      if case .jobs = new.kind.work { throw ConnectionKindTaken(name: other.name) }
      if let clash = try new.settings.clash(named: new.name.key, with: other) { throw clash }
    }
  }

  /// A removed connection must not close the rooms that a new one sells.
  func cancelClosing(for new: ConnectionRequest, at key: String, in session: Session) throws {
    guard let removed = (new.settings as? ChannexSettings)?.nameOnceRemoved,
      try session.interruptConnection(removed, of: key) != nil
    else { return }
    try session.replaceRemovedConnection(removed, of: key, by: new.name.key)
  }

  func find(_ name: String, of key: String, in session: Session) throws -> ListedConnection {
    let found = try session.connections(of: key).first { $0.connection.name == name }
    guard let found, found.connection.isOfKnownKind else {
      throw ConnectionRefusal.unknown(name)
    }
    return found
  }
}

extension Session {
  /// Makes a connection's next turn, or the next try of its jobs, due at once.
  func hasten(_ name: String, of key: String, as kind: ConnectionKind) {
    switch kind.work {
    case .turns: hastenConnection(name, of: key, withSync: kind.firstTurn == .withSync)
    case .jobs: hastenJobs(via: kind.name, of: key)
    }
  }
}
