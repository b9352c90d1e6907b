import Postgres
import VacancyDomain

/// What a key lets its bearer do. The key itself is shown once, and only its hash is stored.
package struct APIKey: Sendable {
  package enum Scope: String, CaseIterable, Sendable { case book, admin, feed }

  package static let prefix = "vk_"

  package let id: Int
  package let scope: Scope
  /// Keys of codes. With no property, it is good for all.
  package let property: String?
  package let room: String?
  package let feed: String?
  package let createdAt: Instant
  package let revokedAt: Instant?

  fileprivate static let columns = "id, scope, property, room, feed, created_at, revoked_at"

  fileprivate init(_ row: Row) throws {
    guard let scope = Scope(rawValue: try row.value(1)) else { throw CorruptData() }
    self.scope = scope
    (id, _, property, room, feed, createdAt, revokedAt) = try row.decode(
      (Int, String, String?, String?, String?, Instant, Instant?).self)
  }
}

extension Session {
  package func createKey(_ scope: APIKey.Scope, property: Code?, room: Code?, feed: Code?) throws -> (
    id: Int, secret: String
  ) {
    let secret = APIKey.prefix + Secrets.hex(Secrets.random(count: 24))
    let rows = try connection.run(
      """
      INSERT INTO api_keys (hash, scope, property, room, feed)
      VALUES (\(Self.hash(ofSecret: secret)), \(scope.rawValue), \(property?.key), \(room?.key), \(feed?.key)) RETURNING id
      """)
    return (try rows.value(), secret)
  }

  package func keys() throws -> [APIKey] {
    try connection.run("SELECT \(sql: APIKey.columns) FROM api_keys ORDER BY id").map(APIKey.init)
  }

  /// Returns whether there is such a key. It is safe to repeat.
  package func revokeKey(_ id: Int) throws -> Bool {
    try connection.run("UPDATE api_keys SET revoked_at = coalesce(revoked_at, now()) WHERE id = \(id)").affected == 1
  }

  /// The key with this secret, unless it has been revoked. Nothing caches the answer, so revoking works at once.
  package func key(secret: String) throws -> APIKey? {
    try connection.run(
      "SELECT \(sql: APIKey.columns) FROM api_keys WHERE hash = \(Self.hash(ofSecret: secret)) AND revoked_at IS NULL"
    ).first.map(APIKey.init)
  }
}
