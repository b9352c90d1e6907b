import Postgres
import VacancyDomain

/// A member of staff, who signs in with an e-mail address and a password.
package struct User: Sendable {
  package enum Role: String, CaseIterable, Sendable {
    case admin, desk, rates

    /// The scope of a key that may do the same.
    package var scope: APIKey.Scope {
      switch self {
      case .admin: .admin
      case .desk: .desk
      case .rates: .rates
      }
    }
  }

  /// What an admin decides about a user.
  package struct Profile: Sendable {
    /// In lower case.
    package var email: String
    package var role: Role
    package var name: String?
    /// The key of their one property. With none, they work at all.
    package var property: String?
    package var language: Language?
    package var requiresAuthenticator = false

    package init(email: String, role: Role) {
      self.email = email
      self.role = role
    }
  }

  package let id: Int
  package let profile: Profile
  package let passwordHash: String?
  package let sealedAuthenticator: [UInt8]?
  package let recoveryCodesLeft: Int
  /// Rises whenever their sessions and links are ended.
  package let generation: Int
  package let createdAt: Instant
  package let signedInAt: Instant?

  /// Whether they have taken up their invitation.
  package var isActive: Bool { passwordHash != nil }
  package var hasAuthenticator: Bool { sealedAuthenticator != nil }
  package var mustEnrol: Bool { profile.requiresAuthenticator && !hasAuthenticator }
  /// What histories call them.
  package var displayName: String { profile.name ?? profile.email }

  static let columns = """
    users.id, email, role, name, property, language, requires_authenticator, password_hash,
    authenticator, cardinality(recovery_code_hashes)::bigint, generation, users.created_at,
    signed_in_at
    """
  static let columnCount = 13

  init(_ row: Row) throws {
    guard let role = Role(rawValue: try row.value(2)) else { throw CorruptData() }
    var profile = Profile(email: try row.value(1), role: role)
    profile.name = try row.value(3)
    profile.property = try row.value(4)
    profile.language = try row.value(5, as: String?.self).flatMap(Language.init)
    profile.requiresAuthenticator = try row.value(6)
    self.profile = profile
    id = try row.value(0)
    passwordHash = try row.value(7)
    sealedAuthenticator = try row.value(8, as: Bytea?.self)?.bytes
    recoveryCodesLeft = try row.value(9)
    generation = try row.value(10)
    createdAt = try row.value(11)
    signedInAt = try row.value(12)
  }
}
