import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let addUser = Command(
    name: "users add", operands: "EMAIL", summary: "Invite a member of staff, and print the link.",
    details: """
      With the link, which works once within three days, they choose a password. An admin does
      everything. The desk does all that concerns bookings, and reads rates. The role rates changes
      prices and restrictions, reads reports, and sees no guest.
      """,
    options: Option.userDetails + [.mail, .json],
    example: "vacancy users add porter@example.com --role desk --property harbour --name Porter"
  ) { arguments in
    let details = try arguments.userChange()
    guard let role = details.role else { throw UsageError("--role is required.") }
    let email = try arguments.email()
    let request = (email, role, details, mails: arguments.has("mail"))
    do {
      try arguments.show(TerminalCaller().perform(Operations.addUser, request))
    } catch StaffRefusal.emailTaken {
      let advice = "That user exists. For a new link, run `vacancy users reset \(email)`."
      throw AdvisedFailure(cause: StaffRefusal.emailTaken, message: advice)
    }
  }

  static let listUsers = Command(
    name: "users list", summary: "List the staff.", options: [.json], example: "vacancy users list"
  ) { arguments in
    let users = try TerminalCaller().perform(Operations.listUsers, ())
    if arguments.wantsJSON {
      Terminal.show(json: JSONWriter.objects(users) { json, user in json.put(user) })
    } else if users.isEmpty {
      Terminal.show("There are no users. `vacancy users add` invites one.")
    } else {
      let titles = ["E-mail", "Role", "Property", "Authenticator", "Signed in", "Name"]
      Terminal.show(Table.text([titles] + users.map(\.cells)))
    }
  }

  static let changeUser = Command(
    name: "users change", operands: "EMAIL", summary: "Change a user's role, property or name.",
    details: "A new role or property signs them out.",
    options: Option.userDetails + [Option("all-properties", "Let them work at all."), .json],
    example: "vacancy users change porter@example.com --role admin --authenticator required"
  ) { arguments in
    let change = try arguments.userChange()
    let caller = try TerminalCaller()
    let user = try caller.perform(Operations.changeUser, (arguments.user(of: caller).id, change))
    guard !arguments.wantsJSON else {
      return Terminal.show(json: JSONWriter.object { $0.put(user) })
    }
    let place = user.profile.property ?? "all properties"
    Terminal.show("\(user.profile.email) has the role \(user.profile.role.rawValue) at \(place).")
  }

  static let resetUser = Command(
    name: "users reset", operands: "EMAIL", summary: "End a user's password, and print a new link.",
    details: "It signs them out. The link works once, within an hour, or as long as an invitation.",
    options: [Option("remove-authenticator", "For a lost phone."), .mail, .json],
    example: "vacancy users reset porter@example.com"
  ) { arguments in
    let caller = try TerminalCaller()
    let request = (
      try arguments.user(of: caller).id, arguments.has("remove-authenticator"),
      mails: arguments.has("mail")
    )
    try arguments.show(caller.perform(Operations.resetUser, request))
  }

  static let removeUser = Command(
    name: "users remove", operands: "EMAIL", summary: "Remove a user, and sign them out at once.",
    details: "Histories keep their name. Keys that they made go on working.",
    example: "vacancy users remove porter@example.com"
  ) { arguments in
    let caller = try TerminalCaller()
    let user = try arguments.user(of: caller)
    try caller.perform(Operations.removeUser, user.id)
    Terminal.show("\(user.profile.email) is removed.")
  }
}

extension User {
  fileprivate var cells: [String] {
    let authenticator = hasAuthenticator ? "yes" : mustEnrol ? "required" : "no"
    return [
      profile.email, profile.role.rawValue, profile.property ?? "all", authenticator,
      signedInAt?.utc.day.description ?? "invited", profile.name ?? "",
    ]
  }
}
