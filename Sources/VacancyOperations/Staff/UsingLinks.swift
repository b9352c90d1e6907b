import VacancyDomain
import VacancyShopping
import VacancyStore

/// What the bearer of a link fills in.
package struct LinkForm: Sendable {
  package let token: String
  /// The new password. A user who has an authenticator needs a code as well.
  package let proof: Proof
  /// Only the first admin gives one.
  package var email: String?
  /// It counts only where the user has none, since histories go by it.
  package var name: String?
  package var language: Language?

  package init(token: String, proof: Proof) {
    self.token = token
    self.proof = proof
  }
}

extension Operations {
  /// `nil` once an admin of all properties can sign in. Earlier links last until then, so that a
  /// restart does not end the one that the installer printed.
  package static let inviteFirstAdmin = Operation(for: .granted(.operate)) {
    (context, _: Void) -> StaffLink? in
    try context.database.writeStaff { session in
      try session.hasAdmin(over: nil) ? nil : session.addLink(for: nil)
    }
  }

  /// It does not use the link up, so a mail scanner that opens it does no harm.
  package static let readLink = Operation(for: .anyone) { (context, token: String) in
    try context.database.session { try $0.requireHolder(ofLink: token) }
  }

  /// Sets the password, and signs in.
  package static let useLink = Operation(for: .anyone) {
    (context, request: (form: LinkForm, visitor: Visitor)) in
    let form = request.form
    let holder = try context.database.session { try $0.requireHolder(ofLink: form.token) }
    try context.requireStrong(form.proof.password, for: form.profile(of: holder))
    if let user = holder.user { try context.requireCode(form.proof.code, of: user, from: "link") }
    let hash = try Password.hash(form.proof.password)

    return try context.database.writeStaff { session in
      // Somebody else may have used the link meanwhile.
      let holder = try session.requireHolder(ofLink: form.token)
      let profile = try form.profile(of: holder)
      let saved = try holder.user.map { try session.save(profile, of: $0.id) }
      let user = try session.setPassword(hash: hash, of: (saved ?? session.add(profile)).id)
      if try session.hasAdmin(over: nil) { try session.endFirstAdminLinks() }
      return try session.signIn(user, as: request.visitor)
    }
  }
}

extension LinkForm {
  fileprivate func profile(of holder: LinkHolder) throws(ParameterError) -> User.Profile {
    let firstAdmin = email.map { User.Profile(email: $0, role: .admin) }
    guard var profile = holder.user?.profile ?? firstAdmin else {
      throw ParameterError("email", "is required for the first admin.")
    }
    if holder.user?.isActive != true { profile.name = profile.name ?? name }
    profile.language = language ?? profile.language
    return profile
  }
}

extension Session {
  fileprivate func requireHolder(ofLink token: String) throws -> LinkHolder {
    guard let holder = try holder(ofLink: token) else { throw StaffRefusal.linkExpired }
    return holder
  }
}
