import VacancyDomain
import VacancyOperations
import VacancyStore

extension Option {
  static let userDetails = [
    Option("role", value: "admin|desk|rates", "What they may do."),
    Option("property", value: "CODE", "The one property at which they work."),
    Option("name", value: "TEXT", "What the history of bookings and imports calls them."),
    Option("language", value: "TAG", "The language of their mails and their console, such as de."),
    Option("authenticator", value: "required|optional", "Whether they must use an app's codes."),
  ]

  static let mail = Option("mail", "Mail them a link as well.")
}

extension Arguments {
  private enum Need: String, CaseIterable { case required, optional }

  func email() throws -> String {
    guard let email = StaffText.email(operands[0]) else {
      throw UsageError("EMAIL is \(StaffText.emailForm), not '\(operands[0].excerpt)'.")
    }
    return email
  }

  func user(of caller: TerminalCaller) throws -> User {
    let email = try email()
    let users = try caller.perform(Operations.listUsers, ())
    guard let user = users.first(where: { $0.profile.email == email }) else {
      throw NotFound(user: email)
    }
    return user
  }

  func userChange() throws -> UserChange {
    guard !has("property") || !has("all-properties") else {
      throw UsageError("Give --property or --all-properties, not both.")
    }
    var change = UserChange()
    change.role = try choice("role", User.Role.self)
    if has("property") || has("all-properties") { change.property = .some(try code("property")) }
    if let name = try value("name", StaffText.name, expected: StaffText.nameForm) {
      change.name = name
    }
    if let language = try value("language", Language.init, expected: Language.form) {
      change.language = language
    }
    change.requiresAuthenticator = try choice("authenticator", Need.self).map { $0 == .required }
    return change
  }

  func show(_ invitation: Invitation) throws {
    let publicURL = try Environment.connectionPolicy().publicURL
    guard !wantsJSON else { return Terminal.show(json: invitation.json(under: publicURL)) }
    Terminal.show(invitation.link.url(under: publicURL))
    let email = invitation.user.profile.email
    Terminal.say("Give this link to \(email). It works once, until \(invitation.link.expiresAt).")
    if publicURL == nil {
      Terminal.say("VACANCY_PUBLIC_URL is not set, so put the server's address before it.")
    }
    guard has("mail") else { return }
    Terminal.say(invitation.isMailed ? "A mail is on its way." : "No mail connection can send it.")
  }
}
