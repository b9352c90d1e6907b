import Foundation
import VacancyChannels
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let addConnection = Command(
    name: "connections add", operands: "PROPERTY [FILE]",
    summary: "Connect a webhook, a calendar or Channex.",
    details: """
      FILE is the JSON that POST /v1/properties/CODE/connections takes, such as
        {"name": "airbnb", "kind": "ical", "url": "https://example.com/listing.ics", "room": "STE"}
      Without FILE, or with -, it is read from standard input, \
      which keeps secrets out of the shell's history.
      A webhook's signing secret is printed, and is shown only now. \
      `vacancy worker` runs the connections.
      """,
    options: [.json], example: "vacancy connections add harbour airbnb.json"
  ) { arguments in
    let request = try readRequest(from: arguments.operand(1))
    let made = try arguments.perform(Operations.addConnection, (request, .lenient))
    try show(made, saying: "is made. `vacancy worker` runs it.", asJSON: arguments.wantsJSON)
  }

  static let changeConnection = Command(
    name: "connections change", operands: "PROPERTY NAME [FILE]",
    summary: "Change a connection's address or settings.",
    details: """
      FILE is JSON with the keys to change, which may be any but kind, \
      such as {"url": "https://example.com/hook"}.
      Without FILE, or with -, it is read from standard input. \
      The connection keeps its place and what is pending.
      {"rotate_secret": true} gives a webhook a new signing secret, and both sign for a day.
      """,
    options: [.json], example: "vacancy connections change harbour mailer change.json"
  ) { arguments in
    let request = try readRequest(from: arguments.operand(2))
    let changed = try arguments.perform(
      Operations.changeConnection, (arguments.operands[1], (request, .lenient)))
    try show(changed, saying: "is changed.", asJSON: arguments.wantsJSON)
  }

  static let listConnections = Command(
    name: "connections list", operands: "[PROPERTY]",
    summary: "List the connections, and how each is doing.",
    options: [.json], example: "vacancy connections list harbour"
  ) { arguments in
    let all = try arguments.perform(Operations.listConnections, ())
    guard !arguments.wantsJSON else {
      var json = JSONWriter()
      try json.array(all) { json, listed in
        try json.object { json in
          json.put("property", listed.connection.property)
          if listed.connection.removal != nil { json.put("closing", true) }
          try json.put(listed)
        }
      }
      return Terminal.show(json: json.bytes)
    }
    guard !all.isEmpty else { return Terminal.show("There are no connections.") }
    let header = ["Property", "Name", "Kind", "Host", "State", "Pending", "Last success"]
    Terminal.show(Table.text([header] + all.map(\.tableRow), numbers: [5]))
    for listed in all {
      for finding in listed.findings {
        Terminal.show("\(listed.connection.property): \(finding.message.text.printable)")
      }
    }
  }

  static let resumeConnection = Command(
    name: "connections resume", operands: "PROPERTY NAME",
    summary: "Start a disabled connection again.",
    details:
      """
      It carries on from the place that it kept. \
      One that is not disabled takes its next turn at once.
      """,
    example: "vacancy connections resume harbour crm"
  ) { arguments in
    let listed = try arguments.perform(Operations.resumeConnection, arguments.operands[1])
    Terminal.show("The connection '\(listed.connection.name)' is resumed.")
  }

  static let syncConnection = Command(
    name: "connections sync", operands: "PROPERTY NAME",
    summary: "Send Channex everything, or fetch a calendar, now.",
    example: "vacancy connections sync harbour channels"
  ) { arguments in
    let listed = try arguments.perform(Operations.syncConnection, arguments.operands[1])
    Terminal.show(
      "The connection '\(listed.connection.name)' is due now. `vacancy worker` runs it.")
  }

  static let connectionTasks = Command(
    name: "connections tasks", operands: "PROPERTY NAME",
    summary: "List the task ids of the latest calls to Channex.",
    details: "Channex's certification form asks for them.", options: [.json],
    example: "vacancy connections tasks harbour channels"
  ) { arguments in
    let tasks = try arguments.perform(Operations.readConnection, arguments.operands[1])
      .channexTasks()
    guard !arguments.wantsJSON else {
      return Terminal.show(json: JSONWriter.objects(tasks) { json, task in task.write(to: &json) })
    }
    guard !tasks.isEmpty else { return Terminal.show("Channex has made no task for it.") }
    let rows = tasks.map { task in
      [
        task.time.description, task.route, task.isFullSync ? "full sync" : "changes",
        task.id.printable,
      ]
    }
    Terminal.show(Table.text([["Time", "Route", "Sent", "Task"]] + rows, numbers: []))
  }

  static let removeConnection = Command(
    name: "connections remove", operands: "PROPERTY NAME", summary: "Remove a connection.",
    details:
      """
      The bookings and blocks that it brought in stay. \
      `vacancy worker` closes its rooms at Channex.
      """,
    options: [
      Option("no-close", "Leave the rooms on sale at Channex, as when another system takes over."),
      Option("clear", "Take a calendar's blocks too."),
    ], example: "vacancy connections remove harbour airbnb"
  ) { arguments in
    let closesRooms = !arguments.has("no-close")
    let isClosing = try arguments.perform(
      Operations.removeConnection, (arguments.operands[1], closesRooms, arguments.has("clear")))
    Terminal.show("The connection '\(arguments.operands[1])' is removed.")
    if isClosing { Terminal.say("`vacancy worker` now closes its rooms at Channex.") }
  }

  static let resealConnections = Command(
    name: "connections reseal",
    summary: "Seal connections' and users' secrets with VACANCY_SECRET_KEY.",
    details: """
      Run it after changing that key, with the earlier one in VACANCY_SPARE_SECRET_KEY. \
      A connection that neither key
      opens is named and left as it is; the exit status is then 1.
      """,
    example: "vacancy connections reseal"
  ) { _ in
    let outcome = try TerminalCaller().perform(Operations.resealConnections, ())
    Terminal.show("Resealed \(counted(outcome.resealed, "connection")).")
    for stored in outcome.unopened {
      Terminal.say("\(stored.property): neither key opens the connection '\(stored.title)'.")
    }
    let users = try TerminalCaller().perform(Operations.resealAuthenticators, ())
    for user in users {
      Terminal.say("Neither key opens the authenticator of \(user.profile.email).")
    }
    guard outcome.unopened.isEmpty, users.isEmpty else { throw ReportedFailure() }
  }

  private static func show(_ saved: SavedConnection, saying outcome: String, asJSON: Bool) throws {
    guard !asJSON else { return Terminal.show(json: try saved.json()) }
    Terminal.say("The connection '\(saved.listed.connection.name)' \(outcome)")
    guard let secret = saved.secret else { return }
    Terminal.show(secret)
    Terminal.say("This is its signing secret. It will not be shown again.")
  }

  private static func readRequest(from path: String?) throws -> [UInt8] {
    let maxBytes = 1 << 20
    let data: Data?
    do {
      var file = FileHandle.standardInput
      if let path, path != "-" { file = try FileHandle(forReadingFrom: URL(filePath: path)) }
      data = try file.read(upToCount: maxBytes + 1)
    } catch {
      // The operand is not repeated, since it may be a URL with a secret in it.
      throw UsageError(
        "FILE cannot be read. It must be the path of a JSON file, or - for standard input.")
    }
    guard data?.count ?? 0 <= maxBytes else {
      throw UsageError("A connection's JSON can have at most 1 MiB.")
    }
    return Array(data ?? Data())
  }
}

extension ListedConnection {
  fileprivate var tableRow: [String] {
    let lastSuccess = status.lastSuccess.map { Instant(seconds: $0.seconds).description }
    let state = connection.removal == nil ? status.state.rawValue : "closing"
    return [
      connection.property, connection.title, connection.kind, connection.host, state,
      String(pending), lastSuccess ?? "never",
    ]
  }
}
