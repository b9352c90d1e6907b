import VacancyChannels
import VacancyDomain
import VacancyStore

/// What holds for every change that an admin makes to staff.
extension Context {
  /// To a property's admin, the users of other properties and of all do not exist.
  func manage<Value>(user id: Int, _ body: (Session, User) throws -> Value) throws -> Value {
    try database.writeStaff { session in
      guard let user = try session.user(id), principal.reaches(user.profile.property) else {
        throw NotFound(user: String(id))
      }
      return try body(session, user)
    }
  }

  func requireAllowed(_ change: UserChange, for profile: User.Profile, in session: Session) throws {
    try principal.require(.administer, at: profile.property)
    if case let code?? = change.property { _ = try session.property(code.text) }
    // The user could never set one up, and so never work.
    if change.requiresAuthenticator == true { try requireSecretKeys() }
  }

  /// Authenticators are sealed with them.
  @discardableResult
  func requireSecretKeys() throws -> SecretKeys {
    guard let keys = try backend.connectionPolicy().keys else { throw StaffRefusal.noSecretKey }
    return keys
  }

  /// Whoever has the terminal can always make another.
  func requireAdminRemains(after former: User, in session: Session) throws {
    guard former.profile.role == .admin, former.isActive, principal.id != .terminal else { return }
    guard try session.hasAdmin(over: former.profile.property) else { throw StaffRefusal.lastAdmin }
  }

  func invite(_ user: User, mails: Bool, in session: Session) throws -> Invitation {
    let isMailed = try mails && mailLink(to: user, in: session)
    return Invitation(user: user, link: try session.addLink(for: user), isMailed: isMailed)
  }

  /// Returns whether it can be mailed.
  func mailLink(to user: User, in session: Session) throws -> Bool {
    try backend.connectionPolicy().publicURL != nil && session.mailLink(to: user)
  }
}

extension Session {
  func add(_ profile: User.Profile) throws -> User {
    guard try user(email: profile.email) == nil else { throw StaffRefusal.emailTaken }
    return try addUser(profile)
  }
}
