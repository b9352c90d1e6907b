import VacancyChannels
import VacancyJSON
import VacancyStore

extension Route {
  static let connections: [Route] = [
    Route(
      "connections", .get, "\(property)/connections", access: .granted(.administer), lane: .admin,
      body: .none,
      log: .failuresOnly, handler: listConnections),
    Route(
      "connection_create", .post, "\(property)/connections", access: .granted(.administer),
      lane: .admin,
      body: .json,
      log: .always, handler: createConnection),
    Route(
      "connection_change", .patch, "\(property)/connections/{name}", access: .granted(.administer),
      lane: .admin, body: .json,
      log: .always, handler: changeConnection),
    Route(
      "connection_delete", .delete, "\(property)/connections/{name}", access: .granted(.administer),
      lane: .admin, body: .none,
      log: .always, handler: deleteConnection),
    Route(
      "connection_resume", .post, "\(property)/connections/{name}/resume",
      access: .granted(.administer),
      lane: .admin,
      body: .none, log: .always, handler: resumeConnection),
    Route(
      "connection_sync", .post, "\(property)/connections/{name}/sync",
      access: .granted(.administer),
      lane: .admin,
      body: .none, log: .always, handler: syncConnection),
  ]
}

private func listConnections(_ call: Call) throws {
  _ = try call.query()
  let all = try call.connections().list(of: call.propertyKey())
  let standing = all.filter { $0.connection.removal == nil }
  let closing = all.filter { $0.connection.removal != nil }
  let body = try JSONWriter.object { json in
    try json.put("connections", each: standing) { json, listed in try json.put(listed) }
    guard !closing.isEmpty else { return }
    try json.put("closing", each: closing) { json, listed in try json.put(listed) }
  }
  call.send(body, mayGzip: true)
}

private func createConnection(_ call: Call) throws {
  _ = try call.query()
  let made = try call.body { body in
    try call.connections().add(body, as: .strict, to: call.propertyKey())
  }
  call.send(try made.json(), status: 201)
}

private func changeConnection(_ call: Call) throws {
  _ = try call.query()
  let changed = try call.body { body in
    try call.connections().change(call["name"], of: call.propertyKey(), by: body, as: .strict)
  }
  call.send(try changed.json())
}

private func deleteConnection(_ call: Call) throws {
  let query = try call.query("close", "clear")
  try call.connections().remove(
    call["name"], of: call.propertyKey(), closesRooms: query.flag("close") ?? true,
    clearsBlocks: query.flag("clear") ?? false)
  call.sendNoContent()
}

private func resumeConnection(_ call: Call) throws {
  _ = try call.query()
  let listed = try call.connections().resume(call["name"], of: call.propertyKey())
  call.send(try JSONWriter.object { try $0.put(listed) })
}

private func syncConnection(_ call: Call) throws {
  _ = try call.query()
  let listed = try call.connections().sync(call["name"], of: call.propertyKey())
  call.send(try JSONWriter.object { try $0.put(listed) })
}

extension Call {
  fileprivate func connections() throws -> Connections {
    Connections(
      database, policy: service.settings.connections, now: now, who: try key().displayName,
      lockTimeout: .seconds(5))
  }
}

extension ConnectionRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .noSecretKey, .wrongSecretKey: Problem(409, "no_secret_key", description)
    case .urlRefused: Problem(422, "url_refused", description)
    case .nameTaken, .channexPropertyTaken, .feedTaken:
      Problem(409, "connection_exists", description)
    case .tooMany: Problem(409, "too_many_connections", description)
    case .unknown: .notFound(description)
    }
  }
}
