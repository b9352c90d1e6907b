import Postgres
import VacancyDomain

/// A link with which its bearer sets a password, once. Only the hash of its token is stored.
package struct StaffLink: Sendable {
  package enum Kind: String, Sendable {
    case invitation, reset
    case firstAdmin = "first_admin"

    package init(for user: User?) {
      self = user.map { $0.isActive ? .reset : .invitation } ?? .firstAdmin
    }

    fileprivate var hours: Int {
      switch self {
      case .invitation: 72
      case .reset: 1
      case .firstAdmin: 24
      }
    }
  }

  package let token: String
  package let expiresAt: Instant

  /// The token is in the fragment, which browsers send to no server. With no root, it is a path.
  package func url(under root: String?) -> String { "\(root ?? "")/admin#link=\(token)" }
}

/// Whom a link that still works is for.
package struct LinkHolder: Sendable {
  /// `nil` for the first admin.
  package let user: User?
}

extension Session {
  /// With no user, it makes the first admin.
  package func addLink(for user: User?) throws -> StaffLink {
    let token = Secrets.token(prefix: "vl_")
    let hours = StaffLink.Kind(for: user).hours
    let rows = try connection.run(
      """
      INSERT INTO user_links (hash, user_id, expires_at)
      VALUES (\(Self.hash(ofSecret: token)), \(user?.id), now() + \(hours) * interval '1 hour')
      RETURNING expires_at
      """)
    return StaffLink(token: token, expiresAt: try rows.value())
  }

  package func holder(ofLink token: String) throws -> LinkHolder? {
    let rows = try connection.run(
      """
      SELECT user_id FROM user_links
      WHERE hash = \(Self.hash(ofSecret: token)) AND expires_at > now()
      """)
    guard let row = rows.first else { return nil }
    guard let id = try row.value(0, as: Int?.self) else {
      return try hasAdmin(over: nil) ? nil : LinkHolder(user: nil)
    }
    return try user(id).map(LinkHolder.init)
  }

  package func endFirstAdminLinks() throws {
    try connection.run("DELETE FROM user_links WHERE user_id IS NULL")
  }
}
