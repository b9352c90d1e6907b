import Foundation

/// A member of staff who signs in to the console.
public struct User: Hashable, Sendable, Decodable, Identifiable {
  /// Whether they have chosen a password.
  public enum Status {}

  /// What the routes know them by.
  public let id: Int
  /// The address that they sign in with.
  public let email: String
  /// The name that history gives their writes.
  public let name: String?
  /// What they may do.
  public let role: Code<Scope>
  /// The code of the one property that they work for. Nil for all.
  public let property: String?
  /// The language of their console, if one is chosen.
  public let language: String?
  /// Whether they have chosen a password.
  public let status: Code<Status>
  /// Whether they sign in with a code from an app.
  public let hasAuthenticator: Bool
  /// Whether they must.
  public let requiresAuthenticator: Bool
  /// When they were added.
  public let createdAt: Date
  /// When they last signed in.
  public let signedInAt: Date?
}

extension Code<User.Status> {
  /// They have yet to use their link.
  public static let invited = Self(rawValue: "invited")
  /// They have a password.
  public static let active = Self(rawValue: "active")
}

/// A link with which a user chooses a password. It works once.
public struct Invitation: Hashable, Sendable, Decodable {
  /// Who it is for.
  public let user: User
  /// Its address, or its path if the server knows no address.
  public let link: String
  /// When it runs out.
  public let expiresAt: Date
  /// Whether it was mailed to them.
  public let mailed: Bool
}

/// What to set of a user. Whatever is nil stays as it is, or takes its default.
public struct UserDetails: Hashable, Sendable, Encodable {
  var email: String?
  var role: Code<Scope>?
  let name: String?
  let property: Reach?
  let language: String?
  let requiresAuthenticator: Bool?

  /// A new user's `reach` is by default the caller's.
  public init(
    name: String? = nil, reach: Reach? = nil, language: String? = nil,
    requiresAuthenticator: Bool? = nil
  ) {
    self.name = name
    self.property = reach
    self.language = language
    self.requiresAuthenticator = requiresAuthenticator
  }
}
