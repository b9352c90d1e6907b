import Postgres
import VacancyDomain

extension Database {
  /// Changes to staff are few, so they go one at a time. What `body` reads about users and their
  /// links then holds until it commits.
  package func writeStaff<Value>(_ body: (Session) throws -> Value) throws -> Value {
    try write { session in
      try session.connection.run("SELECT pg_advisory_xact_lock(hashtext('vacancy staff'))")
      return try body(session)
    }
  }
}

extension Session {
  /// Those of one property or, given none, everybody.
  package func users(of key: String?) throws -> [User] {
    try users(where: Self.belongs(to: key))
  }

  package func user(_ id: Int) throws -> User? { try users(where: "id = \(id)").first }

  package func user(email: String) throws -> User? { try users(where: "email = \(email)").first }

  func users(where condition: Query) throws -> [User] {
    try connection.run("SELECT \(sql: User.columns) FROM users WHERE \(condition) ORDER BY email")
      .map(User.init)
  }

  /// Whether an admin can sign in who may manage this property or, given none, all.
  package func hasAdmin(over key: String?) throws -> Bool {
    try connection.run(
      """
      SELECT EXISTS (
        SELECT FROM users WHERE role = 'admin' AND password_hash IS NOT NULL
          AND (property IS NULL OR property = \(key)))
      """
    ).value()
  }

  package func addUser(_ profile: User.Profile) throws -> User {
    let id: Int = try connection.run(
      """
      INSERT INTO users (email, role) VALUES (\(profile.email), \(profile.role.rawValue))
      RETURNING id
      """
    ).value()
    return try save(profile, of: id)
  }

  package func save(_ profile: User.Profile, of id: Int) throws -> User {
    if profile.role == .admin, let key = profile.property { try noteOwnAdmin(of: key) }
    return try update(
      user: id,
      """
      email = \(profile.email), role = \(profile.role.rawValue), name = \(profile.name),
      property = \(profile.property), language = \(profile.language?.tag),
      requires_authenticator = \(profile.requiresAuthenticator)
      """)
  }

  package func removeUser(_ id: Int) throws {
    try connection.run("DELETE FROM users WHERE id = \(id)")
  }

  /// It ends all that the former password had opened.
  package func setPassword(hash: String, of id: Int) throws -> User {
    try connection.run("DELETE FROM user_devices WHERE user_id = \(id)")
    try update(user: id, "password_hash = \(hash)")
    return try endSessionsAndLinks(of: id)
  }

  @discardableResult
  package func endSessionsAndLinks(of id: Int, keeping kept: SignedIn? = nil) throws -> User {
    try connection.run(
      """
      DELETE FROM user_sessions
      WHERE user_id = \(id) AND hash IS DISTINCT FROM \(kept.map { Bytea($0.hash) })
      """)
    try connection.run("DELETE FROM user_links WHERE user_id = \(id)")
    return try update(user: id, "generation = generation + 1")
  }

  @discardableResult
  func update(user id: Int, _ assignments: Query) throws -> User {
    let rows = try connection.run(
      "UPDATE users SET \(assignments) WHERE id = \(id) RETURNING \(sql: User.columns)")
    guard let row = rows.first else { throw CorruptData() }
    return try User(row)
  }
}
