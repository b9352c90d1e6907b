import VacancyDomain
import VacancyStore

/// What shows that somebody is a certain user.
package struct Proof: Sendable {
  package let password: String
  /// From their app, or a recovery code.
  package let code: String?

  package init(password: String, code: String?) {
    self.password = password
    self.code = code
  }
}

extension Context {
  /// Makes a guess, unless there were too many. Only a wrong one counts.
  ///
  /// A limit that refuses keeps the attempt from those after it, so that one client cannot use up
  /// what an account is allowed.
  func guess(within limits: [AttemptLimit], isRight: () throws -> Bool) throws -> Bool {
    try count(against: limits)
    guard try isRight() else { return false }
    try database.session { session in
      for limit in limits { try session.forgiveAttempt(against: limit) }
    }
    return true
  }

  func count(against limits: [AttemptLimit]) throws {
    try database.session { session in
      for limit in limits {
        if let seconds = try session.countAttempt(against: limit) {
          throw StaffRefusal.tooManyAttempts(seconds: seconds)
        }
      }
    }
  }

  /// Uses up a code, if the user has an authenticator. Wrong ones are counted apart for each
  /// `source`, so that a thief of the password cannot keep the user out of their own browser.
  func requireCode(_ typed: String?, of user: User, from source: String) throws {
    guard let sealed = user.sealedAuthenticator else { return }
    guard let typed, !typed.isEmpty else { throw StaffRefusal.codeRequired }
    let limit = AttemptLimit(10, inMinutes: 60, on: "codes \(user.id) \(source)")
    guard let code = Authenticator.code(in: typed) else {
      // These cannot be guessed, so they work however many codes were wrong.
      guard try database.session({ try $0.useRecoveryCode(typed, by: user) }) else {
        throw StaffRefusal.wrongCode
      }
      return
    }
    let keys = try backend.connectionPolicy().keys
    let authenticator = try Authenticator(opening: sealed, of: user, with: keys)
    let isRight = try guess(within: [limit]) {
      try database.session { session in
        guard let step = authenticator.step(of: code, at: try session.now()) else { return false }
        return try session.useCode(ofStep: step, by: user)
      }
    }
    guard isRight else { throw StaffRefusal.wrongCode }
  }

  /// A session alone is not enough to change how its user signs in.
  func requireAgain(_ proof: Proof) throws {
    let user = try signedIn.user
    let limit = AttemptLimit(10, inMinutes: 15, on: "again \(user.id)")
    guard try guess(within: [limit], isRight: { Password.matches(proof.password, of: user) }) else {
      throw StaffRefusal.wrongCredentials
    }
    try requireCode(proof.code, of: user, from: "session")
  }

  /// Throws unless a user may have this password.
  func requireStrong(_ password: String, for profile: User.Profile) throws {
    let properties = try database.session { session in
      let keys = try profile.property.map { [$0] } ?? session.propertyKeys(limit: 20)
      return try session.properties(keys).values
    }
    let own = [profile.email, profile.name].compactMap(\.self)
    try Password.requireStrong(
      password, knowing: own + properties.flatMap { [$0.code.text, $0.name] })
  }
}

extension Session {
  /// The user as they are now. A password can be changed in the time that it takes to check it.
  func unchanged(_ user: User, orThrow refusal: some Error) throws -> User {
    guard let current = try self.user(user.id), current.generation == user.generation else {
      throw refusal
    }
    return current
  }
}
