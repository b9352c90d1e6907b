import VacancyChannels
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Route {
  static let connections = [
    listConnections,
    addConnection,
    changeConnection,
    removeConnection,
    nudge("connection_resume", "resume", Operations.resumeConnection),
    nudge("connection_sync", "sync", Operations.syncConnection),
    listChannexChoices,
  ]

  private static let connection = "\(property)/connections/{name}"

  private static let listConnections = Route(
    "connections", .get, "\(property)/connections", Operations.listConnections,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    try call.refuseQuery()
    let all = try await list()
    let standing = all.filter { $0.connection.removal == nil }
    let closing = all.filter { $0.connection.removal != nil }
    let body = try JSONWriter.object { json in
      try json.put("connections", each: standing) { json, listed in try json.put(listed) }
      guard !closing.isEmpty else { return }
      try json.put("closing", each: closing) { json, listed in try json.put(listed) }
    }
    return .json(body, mayGzip: true)
  }

  private static let addConnection = Route(
    "connection_create", .post, "\(property)/connections", Operations.addConnection,
    lane: .admin, body: .json, log: .always
  ) { call, add in
    try call.refuseQuery()
    let made = try await call.handOverBody { try await add(($0, .strict)) }
    return .json(try made.json(), status: 201)
  }

  private static let changeConnection = Route(
    "connection_change", .patch, connection, Operations.changeConnection,
    lane: .admin, body: .json, log: .always
  ) { call, change in
    try call.refuseQuery()
    let changed = try await call.handOverBody { try await change((call["name"], ($0, .strict))) }
    return .json(try changed.json())
  }

  private static let removeConnection = Route(
    "connection_delete", .delete, connection, Operations.removeConnection,
    lane: .admin, body: .none, log: .always
  ) { call, remove in
    let query = try call.query("close", "clear")
    let closesRooms = try query.flag("close") ?? true
    let clearsBlocks = try query.flag("clear") ?? false
    _ = try await remove((call["name"], closesRooms, clearsBlocks))
    return .noContent
  }

  /// It changes nothing, and is a POST so that the key is in no URL.
  private static let listChannexChoices = Route(
    "channex_choices", .post, "\(property)/channex/choices", Operations.listChannexChoices,
    lane: .admin, body: .json, log: .always
  ) { call, list in
    try call.refuseQuery()
    let choices = try await call.handOverBody { try await list(($0, .strict)) }
    return .json(JSONWriter.object(choices.write), mayGzip: true)
  }

  /// A route that sets a connection going, and answers with it.
  private static func nudge(
    _ name: String, _ verb: String, _ operation: Operations.Operation<String, ListedConnection>
  ) -> Route {
    Route(name, .post, "\(connection)/\(verb)", operation, lane: .admin, body: .none, log: .always)
    {
      call, nudge in
      try call.refuseQuery()
      let listed = try await nudge(call["name"])
      return .json(try JSONWriter.object { try $0.put(listed) })
    }
  }
}

extension ConnectionRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .noSecretKey, .wrongSecretKey: Problem(409, "no_secret_key", message)
    case .urlRefused: Problem(422, "url_refused", message)
    case .nameTaken, .channexPropertyTaken, .feedTaken:
      Problem(409, "connection_exists", message)
    case .tooMany: Problem(409, "too_many_connections", message)
    case .unknown: .notFound(message)
    }
  }
}

extension ChannexChoices.Failure: ProblemConvertible {
  var problem: Problem { Problem("channex_failed", farEndFailure: trouble) }
}

extension Problem {
  /// A call that was made while the caller waited has failed.
  init(_ code: String, farEndFailure trouble: Trouble) {
    self.init(409, code, trouble.sentence)
    extensions = { json in json.put("trouble", object: trouble.facts.write) }
  }
}
