import VacancyDomain
import VacancyStore

/// The browser that a request comes from.
package struct Visitor: Sendable {
  /// What tells one client's address from another's.
  package let client: UInt128
  /// As it names itself.
  package var browser: String?
  /// The secrets that its cookies hold.
  package var device: String?
  package var session: String?

  package init(client: UInt128) { self.client = client }
}

/// A session that has just begun, with the secrets for the browser's cookies.
package struct NewSession: Sendable {
  package let signedIn: SignedIn
  package let secret: String
  package let device: String
}

extension Operations {
  package static let signIn = Operation(for: .anyone) {
    (context, request: (email: String, proof: Proof, visitor: Visitor)) in
    let (email, proof, visitor) = request
    let (user, isKnown) = try context.database.session { session in
      try (session.user(email: email), session.isDevice(visitor.device ?? "", knownTo: email))
    }
    let device = isKnown ? visitor.device : nil
    let limits = guessLimits(for: email, client: visitor.client, knownDevice: device)
    let isRight = try context.guess(within: limits) { Password.matches(proof.password, of: user) }
    guard isRight, let user else { throw StaffRefusal.wrongCredentials }
    try context.requireCode(proof.code, of: user, from: device ?? "elsewhere")
    return try context.database.writeStaff { session in
      let current = try session.unchanged(user, orThrow: StaffRefusal.wrongCredentials)
      return try session.signIn(current, as: visitor)
    }
  }

  package static let readSession = Operation(for: .signedIn) { (context, _: Void) in
    try context.signedIn
  }

  package static let signOut = Operation(for: .signedIn) { (context, _: Void) in
    try context.database.session { try $0.endSession(secret: context.principal.secret ?? "") }
  }

  /// It answers with the rest of the work, to be done once the caller has their answer. The time
  /// that this takes then shows nothing about the address.
  package static let forgetPassword = Operation(for: .anyone) {
    (context, request: (email: String, visitor: Visitor)) -> @Sendable () throws -> Void in
    let byClient = AttemptLimit(10, inMinutes: 15, on: "resets from \(request.visitor.client)")
    try context.count(against: [byClient])
    let byAccount = AttemptLimit(3, inMinutes: 60, on: "resets of \(request.email)")
    return {
      try context.database.writeStaff { session in
        guard let user = try session.user(email: request.email), user.isActive,
          try session.countAttempt(against: byAccount) == nil
        else { return }
        _ = try context.mailLink(to: user, in: session)
      }
    }
  }
}

/// A browser in which the user has signed in has a count of its own, so no stranger locks it out.
private func guessLimits(for email: String, client: UInt128, knownDevice: String?)
  -> [AttemptLimit]
{
  if let knownDevice {
    return [AttemptLimit(10, inMinutes: 15, on: "device \(knownDevice) \(email)")]
  }
  return [
    AttemptLimit(30, inMinutes: 15, on: "client \(client)"),
    AttemptLimit(10, inMinutes: 15, on: "pair \(client) \(email)"),
    AttemptLimit(50, inMinutes: 60, on: "account \(email)"),
  ]
}

extension Session {
  /// It ends the session that the browser had before.
  func signIn(_ user: User, as visitor: Visitor) throws -> NewSession {
    if let former = visitor.session { try endSession(secret: former) }
    let secret = try startSession(of: user, browser: visitor.browser)
    let device = try rememberDevice(of: user, formerSecret: visitor.device)
    guard let signedIn = try signedIn(secret: secret) else { throw Denial.signedOut }
    return NewSession(signedIn: signedIn, secret: secret, device: device)
  }
}

extension Context {
  var signedIn: SignedIn {
    get throws {
      guard let signedIn = principal.signedIn else { throw Denial.signedOut }
      return signedIn
    }
  }
}
