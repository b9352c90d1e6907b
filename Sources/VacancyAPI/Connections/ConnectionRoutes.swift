import VacancyChannels
import VacancyJSON
import VacancyStore

extension Route {
  static let connections: [Route] = [
    Route(
      "connections", .get, "\(property)/connections", access: .key(.admin), lane: .admin, body: .none,
      log: .failuresOnly, handler: listConnections),
    Route(
      "connection_create", .post, "\(property)/connections", access: .key(.admin), lane: .admin, body: .json,
      log: .always, handler: createConnection),
    Route(
      "connection_delete", .delete, "\(property)/connections/{name}", access: .key(.admin), lane: .admin, body: .none,
      log: .always, handler: deleteConnection),
    Route(
      "connection_resume", .post, "\(property)/connections/{name}/resume", access: .key(.admin), lane: .admin,
      body: .none, log: .always, handler: resumeConnection),
  ]
}

private func listConnections(_ call: Call) throws {
  let all = try call.connections().list(of: call.propertyKey())
  let body = try JSONWriter.object { json in
    try json.put("connections", each: all) { json, listed in try json.put(listed) }
  }
  call.send(body, mayGzip: true)
}

private func createConnection(_ call: Call) throws {
  let connections = try call.connections()
  let made = try call.body { body in
    try connections.add(body, as: .strict, to: call.propertyKey(), lockTimeout: .seconds(5))
  }
  let body = try JSONWriter.object { json in
    try json.put(made.connection)
    json.put("secret", ifSet: made.secret)
  }
  call.send(body, status: 201)
}

private func deleteConnection(_ call: Call) throws {
  try call.connections().remove(call["name"], of: call.propertyKey())
  call.sendNoContent()
}

private func resumeConnection(_ call: Call) throws {
  let listed = try call.connections().resume(call["name"], of: call.propertyKey())
  call.send(try JSONWriter.object { try $0.put(listed) })
}

extension Call {
  /// None of these routes takes a query, so any parameter is refused here.
  fileprivate func connections() throws -> Connections {
    _ = try query()
    return Connections(database, policy: service.settings.connections)
  }
}

extension ConnectionRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .noSecretKey, .wrongSecretKey: Problem(409, "no_secret_key", description)
    case .urlRefused: Problem(422, "url_refused", description)
    case .nameTaken, .channexPropertyTaken: Problem(409, "connection_exists", description)
    case .tooMany: Problem(409, "too_many_connections", description)
    case .unknown: .notFound(description)
    }
  }
}
