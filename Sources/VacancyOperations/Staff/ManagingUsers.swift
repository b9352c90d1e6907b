import VacancyDomain
import VacancyStore

/// A user, and a new link with which they set a password.
package struct Invitation: Sendable {
  package let user: User
  package let link: StaffLink
  /// Whether a mail with such a link is on its way too.
  package let isMailed: Bool
}

/// A property's admin sees and changes only that property's users.
extension Operations {
  package static let listUsers = Operation(for: .grantedAnywhere(.administer)) {
    (context, _: Void) in
    try context.database.session { try $0.users(of: context.principal.property) }
  }

  /// Unless it says otherwise, the user works where the caller does.
  package static let addUser = Operation(for: .grantedAnywhere(.administer)) {
    (context, request: (email: String, role: User.Role, details: UserChange, mails: Bool)) in
    var profile = User.Profile(email: request.email, role: request.role)
    profile.property = context.principal.property
    profile = request.details.applied(to: profile)
    return try context.database.writeStaff { session in
      try context.requireAllowed(request.details, for: profile, in: session)
      return try context.invite(session.add(profile), mails: request.mails, in: session)
    }
  }

  /// A change of what they may do ends their sessions and links.
  package static let changeUser = Operation(for: .grantedAnywhere(.administer)) {
    (context, request: (id: Int, change: UserChange)) in
    try context.manage(user: request.id) { session, user in
      let former = user.profile
      let profile = request.change.applied(to: former)
      try context.requireAllowed(request.change, for: profile, in: session)
      let saved = try session.save(profile, of: user.id)
      guard profile.role != former.role || profile.property != former.property else { return saved }
      try context.requireAdminRemains(after: user, in: session)
      return try session.endSessionsAndLinks(of: user.id)
    }
  }

  package static let removeUser = Operation(for: .grantedAnywhere(.administer)) {
    (context, id: Int) in
    try context.manage(user: id) { session, user in
      try session.removeUser(id)
      try context.requireAdminRemains(after: user, in: session)
    }
  }

  /// Their password, sessions and earlier links end.
  package static let resetUser = Operation(for: .grantedAnywhere(.administer)) {
    (context, request: (id: Int, removesAuthenticator: Bool, mails: Bool)) in
    guard context.principal.id != .user(request.id) else {
      // A session alone would then be enough to take the account over.
      throw Denial.forbidden("Change your own password, or ask another admin to reset it.")
    }
    return try context.manage(user: request.id) { session, user in
      if request.removesAuthenticator { try session.removeAuthenticator(of: user.id) }
      let reset =
        try user.isActive
        ? session.setPassword(hash: Password.hashOfNone, of: user.id)
        : session.endSessionsAndLinks(of: user.id)
      return try context.invite(reset, mails: request.mails, in: session)
    }
  }

  package static let signOutUser = Operation(for: .grantedAnywhere(.administer)) {
    (context, id: Int) in
    try context.manage(user: id) { session, _ in try session.endSessions(of: id) }
  }

  /// Answers with the users whose authenticators neither secret key opens.
  package static let resealAuthenticators = Operation(for: .granted(.operate)) {
    (context, _: Void) -> [User] in
    let keys = try context.requireSecretKeys()
    return try context.database.writeStaff(keys.resealAuthenticators)
  }
}

extension NotFound {
  package init(user name: String) { self.init("There is no user '\(name.excerpt)'.") }
}
