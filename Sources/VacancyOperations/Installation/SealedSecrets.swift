import VacancyChannels
import VacancyStore

/// All that is stored sealed, and how much of it some keys open.
package struct SealedSecrets: Sendable {
  package private(set) var count = 0
  /// Each as a person would name it.
  package private(set) var unopened: [String] = []

  /// Tries the keys on all of it, and changes nothing.
  package init(in session: Session, keys: SecretKeys?) throws {
    for (stored, opens) in try session.tryOnConnections(keys) {
      count += 1
      if !opens { unopened.append("the connection '\(stored.title)' of \(stored.property)") }
    }
    for user in try session.users(of: nil) {
      guard let sealed = user.sealedAuthenticator else { continue }
      count += 1
      let opens = (try? Authenticator(opening: sealed, of: user, with: keys)) != nil
      if !opens { unopened.append("the authenticator of \(user.profile.email)") }
    }
  }
}

extension SecretKeys {
  /// Seals all that these keys open with the main one.
  package func resealAll(in session: Session) throws {
    _ = try resealConnections(in: session)
    _ = try resealAuthenticators(in: session)
  }

  /// Returns the users whose authenticators neither key opens.
  func resealAuthenticators(in session: Session) throws -> [User] {
    var unopened: [User] = []
    for user in try session.users(of: nil) {
      guard let sealed = user.sealedAuthenticator else { continue }
      if let authenticator = try? Authenticator(opening: sealed, of: user, with: self) {
        try session.resealAuthenticator(of: user.id, as: authenticator.sealed(with: self))
      } else {
        unopened.append(user)
      }
    }
    return unopened
  }
}
