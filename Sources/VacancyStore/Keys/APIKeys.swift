import Postgres
import VacancyDomain

/// What a key lets its bearer do. The key itself is shown once, and only its hash is stored.
package struct APIKey: Sendable {
  package enum Scope: String, CaseIterable, Sendable {
    /// Makes, reads, changes and cancels bookings, as a web shop does.
    case book
    /// Does all that concerns bookings, and reads rates. It changes no rate, setting or connection.
    case desk
    /// Reads and changes prices and restrictions, and reads reports. It sees no guest.
    case rates
    case admin
    /// Reads one room type's outgoing iCalendar feed.
    case feed
  }

  package static let prefix = "vk_"
  package static let maxNameLength = 64

  package let id: Int
  package let scope: Scope
  /// Who or what holds it.
  package let name: String?
  /// The key of its property's code. A key with no property is good for all.
  package let property: String?
  package let room: String?
  package let feed: String?
  package let createdAt: Instant
  package let createdBy: String?
  package let revokedAt: Instant?
  /// Whether a channel has ever read a feed with it.
  package let hasReadFeed: Bool

  /// What the history of imports and bookings calls it.
  package var displayName: String { name ?? "key \(id)" }

  fileprivate static let columns = """
    id, scope, name, property, room, feed, created_at, revoked_at, first_read_at IS NOT NULL,
    created_by
    """

  fileprivate init(_ row: Row) throws {
    guard let scope = Scope(rawValue: try row.value(1)) else { throw CorruptData() }
    self.scope = scope
    id = try row.value(0)
    name = try row.value(2)
    property = try row.value(3)
    room = try row.value(4)
    feed = try row.value(5)
    createdAt = try row.value(6)
    revokedAt = try row.value(7)
    hasReadFeed = try row.value(8)
    createdBy = try row.value(9)
  }
}

extension Session {
  package func createKey(
    _ scope: APIKey.Scope, name: String? = nil, property: Code? = nil, room: Code? = nil,
    feed: Code? = nil, by maker: String? = nil
  ) throws -> (key: APIKey, secret: String) {
    if scope == .admin, let property { try noteOwnAdmin(of: property.key) }
    let secret = Secrets.token(prefix: APIKey.prefix)
    let rows = try connection.run(
      """
      INSERT INTO api_keys (hash, scope, name, property, room, feed, created_by)
      VALUES (\(Self.hash(ofSecret: secret)), \(scope.rawValue), \(name),
        \(property?.key), \(room?.key), \(feed?.key), \(maker))
      RETURNING \(sql: APIKey.columns)
      """)
    guard let row = rows.first else { throw CorruptData() }
    return (try APIKey(row), secret)
  }

  /// Those of one property or, given none, all.
  package func keys(of property: String? = nil) throws -> [APIKey] {
    try connection.run(
      "SELECT \(sql: APIKey.columns) FROM api_keys WHERE \(Self.belongs(to: property)) ORDER BY id"
    ).map(APIKey.init)
  }

  /// Returns whether there is such a key, among those of a property if one is given. It is safe to
  /// repeat.
  package func revokeKey(_ id: Int, of property: String?) throws -> Bool {
    try connection.run(
      """
      UPDATE api_keys SET revoked_at = coalesce(revoked_at, now())
      WHERE id = \(id) AND \(Self.belongs(to: property))
      """
    ).affected == 1
  }

  /// With no property, it holds for every row.
  static func belongs(to property: String?) -> Query {
    property.map { "property = \($0)" } ?? "true"
  }

  package func noteFeedRead(with key: APIKey) throws {
    try connection.run(
      "UPDATE api_keys SET first_read_at = now() WHERE id = \(key.id) AND first_read_at IS NULL")
  }

  /// By property, the room types and feeds whose channels have read ours, even with a key that is
  /// now revoked.
  package func feedsThatAreRead(of keys: [String]) -> Deferred<[String: Set<Series>]> {
    let query: Query = """
      SELECT property, room, feed FROM api_keys
      WHERE property = ANY (\(keys)) AND first_read_at IS NOT NULL
      """
    return ask(query) { rows in
      var feeds: [String: Set<Series>] = [:]
      for row in rows {
        let (key, room, feed) = try row.decode((String, String, String).self)
        feeds[key, default: []].insert(Series(room: room, feed: feed))
      }
      return feeds
    }
  }

  /// The key with this secret, unless it has been revoked. Nothing caches the answer, so revoking
  /// works at once.
  package func key(secret: String) throws -> APIKey? {
    try connection.run(
      """
      SELECT \(sql: APIKey.columns) FROM api_keys
      WHERE hash = \(Self.hash(ofSecret: secret)) AND revoked_at IS NULL
      """
    ).first.map(APIKey.init)
  }
}
