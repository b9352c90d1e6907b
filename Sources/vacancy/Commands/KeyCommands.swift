import VacancyDomain
import VacancyJSON
import VacancyStore

extension Command {
  static let createKey = Command(
    name: "keys create", summary: "Make an API key, and print it.",
    details: """
      The key is shown only now. A book key makes, reads, changes and cancels bookings. An admin key also lists them,
      checks guests in and out, and imports. A feed key reads one room type's outgoing iCalendar feed.
      """,
    options: [
      Option("scope", value: "book|admin|feed", "What the key may do. Required."),
      Option("property", value: "CODE", "The one property that it is good for. Without it, all."),
      Option("room", value: "CODE", "For a feed: the room type, unless there is only one."),
      Option("feed", value: "NAME", "For a feed: the subscriber's own feed, whose blocks are left out."),
    ], example: "vacancy keys create --scope book --property harbour"
  ) { arguments in
    guard let scope = try arguments.choice("scope", APIKey.Scope.self) else { throw UsageError("--scope is required.") }
    let (code, named, feed) = (try arguments.code("property"), try arguments.code("room"), try arguments.code("feed"))
    guard scope == .feed ? code != nil && feed != nil : named == nil && feed == nil else {
      throw UsageError(
        "--scope feed needs --property, --room and --feed, and the other scopes take neither of the last two.")
    }
    try Environment.database(connections: 1).session { session in
      let property = try code.map { try session.property($0.text) }
      var room: Code?
      if scope == .feed, let rooms = property?.rooms.map(\.code) {
        room = named ?? (rooms.count == 1 ? rooms[0] : nil)
        guard let room else { throw UsageError("--scope feed needs --room.") }
        guard rooms.contains(room) else { throw Refusal.unknownRoom(room.text, known: rooms) }
      }
      let (id, secret) = try session.createKey(scope, property: code, room: room, feed: feed)
      Terminal.show(secret)
      Terminal.say("This is key \(id). It will not be shown again.")
      if let code, let room { Terminal.say("The feed is at /v1/properties/\(code)/rooms/\(room)/calendar.ics?key=KEY") }
    }
  }

  static let listKeys = Command(
    name: "keys list", summary: "List the API keys, without their secrets.", options: [.json],
    example: "vacancy keys list"
  ) { arguments in
    let keys = try Environment.database(connections: 1).session { try $0.keys() }
    guard !arguments.wantsJSON else {
      return Terminal.show(
        json: JSONWriter.objects(keys) { json, key in
          json.put("id", key.id)
          json.put("scope", key.scope.rawValue)
          json.put("property", key.property)
          json.put("room", key.room)
          json.put("feed", key.feed)
          json.put("created_at", key.createdAt)
          json.put("revoked_at", key.revokedAt)
        })
    }
    let rows = keys.map { key in
      [
        String(key.id), key.scope.rawValue, key.property ?? "all", key.room ?? "", key.feed ?? "",
        key.createdAt.utc.day.description, key.revokedAt?.utc.day.description ?? "",
      ]
    }
    let header = ["ID", "Scope", "Property", "Room", "Feed", "Created", "Revoked"]
    Terminal.show(rows.isEmpty ? "There are no keys." : Table.text([header] + rows, numbers: [0]))
  }

  static let revokeKey = Command(
    name: "keys revoke", operands: "ID", summary: "Revoke an API key, at once.", example: "vacancy keys revoke 3"
  ) { arguments in
    guard let id = Int(arguments.operands[0]) else { throw UsageError("ID is a number from `vacancy keys list`.") }
    guard try Environment.database(connections: 1).session({ try $0.revokeKey(id) }) else {
      Terminal.say("vacancy: There is no key \(id). `vacancy keys list` shows them all.")
      throw ReportedFailure()
    }
    Terminal.show("Key \(id) is revoked.")
  }
}
