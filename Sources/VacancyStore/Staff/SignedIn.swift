import Postgres
import VacancyDomain

/// One session of a user. Only the hash of its secret is stored. Its times go by the database's
/// clock.
package struct SignedIn: Sendable {
  package static let maxSeconds = 24 * 3600
  static let maxIdleSeconds = 4 * 3600
  static let maxPerUser = 20

  package let user: User
  package let hash: [UInt8]
  package let browser: String?
  package let createdAt: Instant
  package let usedAt: Instant
  /// Sealed. It waits for a first code.
  package let offeredAuthenticator: [UInt8]?
  /// Use is noted only once a minute, which spares most requests a write.
  fileprivate let isUseNoted: Bool

  /// At the latest.
  package var expiresAt: Instant { createdAt.adding(seconds: Self.maxSeconds) }

  static var isLive: Query {
    """
    (user_sessions.created_at > now() - \(maxSeconds) * interval '1 second'
      AND used_at > now() - \(maxIdleSeconds) * interval '1 second')
    """
  }

  fileprivate init(_ row: Row) throws {
    let first = User.columnCount
    user = try User(row)
    hash = try row.value(first, as: Bytea.self).bytes
    browser = try row.value(first + 1)
    createdAt = try row.value(first + 2)
    usedAt = try row.value(first + 3)
    offeredAuthenticator = try row.value(first + 4, as: Bytea?.self)?.bytes
    isUseNoted = try row.value(first + 5)
  }
}

extension Session {
  /// Returns its secret. If the user has too many, the one that has rested longest ends.
  package func startSession(of user: User, browser: String?) throws -> String {
    let secret = Secrets.token(prefix: "vs_")
    try connection.run(
      """
      DELETE FROM user_sessions WHERE hash IN (
        SELECT hash FROM user_sessions WHERE user_id = \(user.id)
        ORDER BY used_at DESC OFFSET \(SignedIn.maxPerUser - 1))
      """)
    try connection.run(
      """
      INSERT INTO user_sessions (hash, user_id, browser)
      VALUES (\(Self.hash(ofSecret: secret)), \(user.id), \(browser))
      """)
    try update(user: user.id, "signed_in_at = now()")
    return secret
  }

  /// Nothing caches the answer, so a session ends at once on every server.
  package func signedIn(secret: String) throws -> SignedIn? {
    try sessions(where: "hash = \(Self.hash(ofSecret: secret))").first
  }

  /// The latest used first.
  package func sessions(of user: User) throws -> [SignedIn] {
    try sessions(where: "user_id = \(user.id)")
  }

  package func noteUse(of signedIn: SignedIn) throws {
    guard !signedIn.isUseNoted else { return }
    try connection.run(
      "UPDATE user_sessions SET used_at = now() WHERE hash = \(Bytea(signedIn.hash))")
  }

  package func endSession(secret: String) throws {
    try connection.run("DELETE FROM user_sessions WHERE hash = \(Self.hash(ofSecret: secret))")
  }

  package func endSessions(of id: Int) throws {
    try connection.run("DELETE FROM user_sessions WHERE user_id = \(id)")
  }

  package func forgetOldSignIns() throws {
    try connection.run("DELETE FROM user_sessions WHERE NOT \(SignedIn.isLive)")
    try connection.run("DELETE FROM user_links WHERE expires_at <= now()")
    try connection.run("DELETE FROM user_devices WHERE NOT \(KnownDevice.isRecent)")
    try connection.run("DELETE FROM sign_in_attempts WHERE until <= now()")
  }

  private func sessions(where condition: Query) throws -> [SignedIn] {
    try connection.run(
      """
      SELECT \(sql: User.columns), hash, browser, user_sessions.created_at, used_at,
        offered_authenticator, used_at > now() - interval '1 minute'
      FROM user_sessions JOIN users ON users.id = user_id
      WHERE \(condition) AND \(SignedIn.isLive) ORDER BY used_at DESC
      """
    ).map(SignedIn.init)
  }
}
