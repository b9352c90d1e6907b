import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let createKey = Command(
    name: "keys create", summary: "Make an API key, and print it.",
    details: """
      The key is shown only now. A book key makes, reads, changes and cancels bookings. A desk key
      does all that concerns bookings, and reads rates. A rates key changes prices and restrictions,
      reads reports, and sees no guest. An admin key does all of these, and changes settings,
      connections, staff and keys. A feed key reads one room type's outgoing iCalendar feed.
      """,
    options: [
      Option("scope", value: "book|desk|rates|admin|feed", "What the key may do. Required."),
      Option(
        "name", value: "TEXT",
        "Who or what holds it, as the history of imports and bookings will show."),
      Option("property", value: "CODE", "The one property that it is good for. Without it, all."),
      Option("room", value: "CODE", "For a feed: the room type, unless there is only one."),
      Option(
        "feed", value: "NAME", "For a feed: the subscriber's own feed, whose blocks are left out."),
    ], example: "vacancy keys create --scope desk --property harbour --name 'Front desk'"
  ) { arguments in
    guard let scope = try arguments.choice("scope", APIKey.Scope.self) else {
      throw UsageError("--scope is required.")
    }
    var request = NewKey(scope)
    request.name = try arguments.value("name", StaffText.name, expected: StaffText.nameForm)
    request.room = try arguments.code("room")
    request.feed = try arguments.code("feed")
    request.property = try arguments.code("property")

    let (key, secret, feedPath) = try TerminalCaller().perform(Operations.createKey, request)
    Terminal.show(secret)
    Terminal.say("This is key \(key.id). It will not be shown again.")
    if let feedPath { Terminal.say("The feed is at \(feedPath)?key=KEY") }
  }

  static let listKeys = Command(
    name: "keys list", summary: "List the API keys, without their secrets.", options: [.json],
    example: "vacancy keys list"
  ) { arguments in
    let keys = try TerminalCaller().perform(Operations.listKeys, ())
    if arguments.wantsJSON {
      Terminal.show(json: JSONWriter.objects(keys) { json, key in json.put(key) })
    } else if keys.isEmpty {
      Terminal.show("There are no keys.")
    } else {
      let titles = ["ID", "Scope", "Property", "Room", "Feed", "Created", "Revoked", "Name"]
      Terminal.show(Table.text([titles] + keys.map(\.cells), numbers: [0]))
    }
  }

  static let revokeKey = Command(
    name: "keys revoke", operands: "ID", summary: "Revoke an API key, at once.",
    example: "vacancy keys revoke 3"
  ) { arguments in
    guard let id = Int(arguments.operands[0]) else {
      throw UsageError("ID is a number from `vacancy keys list`.")
    }
    let exists = try TerminalCaller().perform(Operations.revokeKey, id)
    guard exists else {
      Terminal.say("vacancy: There is no key \(id). `vacancy keys list` shows them all.")
      throw ReportedFailure()
    }
    Terminal.show("Key \(id) is revoked.")
  }
}

extension APIKey {
  fileprivate var cells: [String] {
    [
      String(id), scope.rawValue, property ?? "all", room ?? "", feed ?? "",
      createdAt.utc.day.description,
      revokedAt?.utc.day.description ?? "", name ?? "",
    ]
  }
}
