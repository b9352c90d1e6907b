import VacancyDomain
import VacancyStore

/// What users do to their own accounts.
extension Operations {
  package static let chooseLanguage = Operation(for: .signedIn) { (context, language: Language?) in
    try context.writeOwnAccount { session, user in
      var profile = user.profile
      profile.language = language
      _ = try session.save(profile, of: user.id)
      return try context.currentSession(in: session)
    }
  }

  /// All sessions end, and a new one begins.
  package static let changePassword = Operation(for: .signedIn) {
    (context, request: (proof: Proof, newPassword: String, visitor: Visitor)) in
    try context.requireStrong(request.newPassword, for: context.signedIn.user.profile)
    try context.requireAgain(request.proof)
    let hash = try Password.hash(request.newPassword)
    return try context.writeOwnAccount { session, user in
      try session.signIn(session.setPassword(hash: hash, of: user.id), as: request.visitor)
    }
  }

  /// Nothing changes until `confirmAuthenticator`, in the same session.
  package static let offerAuthenticator = Operation(for: .signedIn) { (context, proof: Proof) in
    let keys = try context.requireSecretKeys()
    try context.requireAgain(proof)
    return try context.writeOwnAccount { session, user in
      let authenticator = Authenticator(newFor: user)
      try session.offerAuthenticator(authenticator.sealed(with: keys), in: context.signedIn)
      return authenticator
    }
  }

  /// Answers with new recovery codes. The user's other sessions end.
  package static let confirmAuthenticator = Operation(for: .signedIn) { (context, typed: String) in
    let signedIn = try context.signedIn
    guard let sealed = signedIn.offeredAuthenticator else {
      throw StaffRefusal.noAuthenticatorOffered
    }
    let keys = try context.backend.connectionPolicy().keys
    let authenticator = try Authenticator(opening: sealed, of: signedIn.user, with: keys)
    try context.count(against: [AttemptLimit(20, inMinutes: 15, on: "enrol \(signedIn.user.id)")])
    return try context.writeOwnAccount { session, user in
      guard let code = Authenticator.code(in: typed),
        let step = authenticator.step(of: code, at: try session.now())
      else { throw StaffRefusal.wrongCode }
      let codes = Authenticator.newRecoveryCodes()
      try session.setAuthenticator(sealed, usedStep: step, recoveryCodes: codes, of: user.id)
      try session.offerAuthenticator(nil, in: signedIn)
      try session.endSessionsAndLinks(of: user.id, keeping: signedIn)
      return codes
    }
  }

  package static let removeAuthenticator = Operation(for: .signedIn) { (context, proof: Proof) in
    let signedIn = try context.signedIn
    if signedIn.user.profile.requiresAuthenticator { throw StaffRefusal.authenticatorRequired }
    try context.requireAgain(proof)
    try context.writeOwnAccount { session, user in
      try session.removeAuthenticator(of: user.id)
      try session.endSessionsAndLinks(of: user.id, keeping: signedIn)
    }
  }

  package static let listOwnSessions = Operation(for: .signedIn) { (context, _: Void) in
    try context.database.session { try $0.sessions(of: context.signedIn.user) }
  }

  package static let endOtherSessions = Operation(for: .signedIn) { (context, proof: Proof) in
    try context.requireAgain(proof)
    try context.writeOwnAccount { session, user in
      _ = try session.endSessionsAndLinks(of: user.id, keeping: context.signedIn)
    }
  }
}

extension Context {
  /// It throws if the session has ended since the request came.
  fileprivate func writeOwnAccount<Value>(_ body: (Session, User) throws -> Value) throws -> Value {
    try database.writeStaff { session in try body(session, currentSession(in: session).user) }
  }

  fileprivate func currentSession(in session: Session) throws -> SignedIn {
    guard let current = try session.signedIn(secret: principal.secret ?? "") else {
      throw Denial.signedOut
    }
    return current
  }
}
