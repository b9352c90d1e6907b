import Foundation
import VacancyDomain
import VacancyStore

/// Who is calling, and what they may do. Each way of showing who one is has an initializer here.
package struct Principal: Sendable {
  package enum ID: Hashable, Sendable {
    /// By what tells one client from another.
    case anonymous(client: UInt128)
    /// Something shaped like a booking's token. Only that booking can tell whether it is one.
    case token(String)
    case key(Int)
    case user(Int)
    case terminal

    /// Tells this caller's stored idempotency keys from those of others.
    var lastingName: String {
      switch self {
      case .anonymous(let client): "client \(client)"
      case .token(let token): token
      case .key(let id): String(id)
      case .user(let id): "user \(id)"
      case .terminal: "terminal"
      }
    }
  }

  package let id: ID
  package private(set) var grants: Set<Grant> = []
  /// The key of the one property that the grants hold for. With none, they hold for all.
  package private(set) var property: String?
  /// What a booking's history shows.
  package private(set) var name: String?
  /// The key that was shown, if one was.
  package private(set) var key: APIKey?
  /// The session that was shown, if one was.
  package private(set) var signedIn: SignedIn?
  /// Known only to this caller. The tokens of the bookings that they make are derived from it.
  private(set) var secret: String?

  package init(anonymous client: UInt128) { id = .anonymous(client: client) }

  /// The bearer of a key or a token.
  package init(secret: String, findKey: (_ secret: String) throws -> APIKey?) throws {
    if secret.hasPrefix(IdempotentOrder.tokenPrefix) {
      id = .token(secret)
      return
    }
    guard secret.hasPrefix(APIKey.prefix), let key = try findKey(secret) else {
      throw Denial.unidentified("This key is not known, or has been revoked.")
    }
    id = .key(key.id)
    grants = key.scope.grants
    property = key.property
    name = key.name
    self.key = key
    self.secret = secret
  }

  /// A user with a session, who may do what a key of their role's scope may.
  package init(_ signedIn: SignedIn, secret: String) {
    let user = signedIn.user
    id = .user(user.id)
    grants = user.mustEnrol ? [] : user.profile.role.scope.grants
    property = user.profile.property
    name = user.displayName
    self.signedIn = signedIn
    self.secret = secret
  }

  /// Whoever can reach the database may do anything. A feed is the exception, since only its key
  /// says whose it is.
  package init(terminalUser user: String) {
    id = .terminal
    grants = Set(Grant.allCases).subtracting([.readFeed])
    name = user
    // Nobody repeats a command's request, or opens its booking by token.
    secret = UUID().uuidString
  }

  package var token: String? {
    if case .token(let token) = id { token } else { nil }
  }

  /// What the history of imports and connections shows.
  var displayName: String { name ?? key?.displayName ?? "guest" }

  var clerk: Clerk {
    if grants.contains(.desk) { return Clerk(.desk, name: name) }
    return grants.contains(.book) ? Clerk(.shop, name: name) : Clerk(.guest)
  }

  /// Whether what belongs to this property or, given none, to all is within the caller's reach.
  func reaches(_ key: String?) -> Bool { property == nil || property == key }

  /// Throws unless the caller has this grant at this property or, given none, at all.
  func require(_ grant: Grant, at key: String?) throws(Denial) {
    guard grants.contains(grant) else { throw denial(of: grant) }
    if reaches(key) { return }
    if signedIn != nil { throw .forbidden("Your account is for one property only.") }
    if key == nil { throw .forbidden("This needs a key for all properties.") }
    throw .forbidden("This key is for another property.")
  }

  /// Throws if a part of the request, which `privilege` names, needs a grant that the caller lacks.
  func require(_ grant: Grant, for privilege: String?) throws(Denial) {
    guard let privilege, !grants.contains(grant) else { return }
    if signedIn != nil { throw denial(of: grant) }
    throw .forbidden("\(privilege) needs a key of scope \(grant.scopeNames).")
  }

  private func denial(of grant: Grant) -> Denial {
    guard grant != .operate else { return .forbidden("Only a command can do this.") }
    let needed: Message = "This needs a key of scope \(grant.scopeNames)."
    switch id {
    case .anonymous: return .unidentified(needed)
    case .token: return .forbidden(Message("A booking's token cannot do this.").then(needed))
    case .user where signedIn?.user.mustEnrol == true: return .mustEnrol
    case .user: return .forbidden("Your role does not allow this.")
    case .key, .terminal: return .forbidden(needed)
    }
  }
}
