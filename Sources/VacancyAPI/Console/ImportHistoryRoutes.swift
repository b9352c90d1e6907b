import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  static let importHistory = [
    Route(
      "import_list", .get, "\(property)/imports", access: .granted(.administer), lane: .admin,
      body: .none,
      log: .failuresOnly,
      handler: listImports),
    Route(
      "import_progress", .get, "\(property)/imports/running", access: .granted(.administer),
      lane: .admin,
      body: .none,
      log: .failuresOnly, handler: listRunningImports),
    Route(
      "import_undo", .post, "\(property)/imports/{id}/undo", access: .granted(.administer),
      lane: .imports,
      body: .none,
      log: .always, handler: undoImport),
  ]
}

private func listImports(_ call: Call) throws {
  let query = try call.query("limit", "before")
  let limit = try query.integer("limit", 1...500) ?? 50
  let before = try query.integer("before", 1...Int.max) ?? .max
  let imports = try call.database.session { session in
    let property = try session.property(call.propertyKey())
    return try session.imports(of: property.code.key, before: before, limit: limit + 1)
  }
  let own = try call.key().property
  let page = imports.prefix(limit).map { $0.seen(byKeyFor: own) }
  let body = JSONWriter.object { json in
    json.put("imports", each: page) { json, past in json.put(import: past) }
    json.put("next", imports.count > limit ? page.last?.id : nil)
  }
  call.send(body, mayGzip: true)
}

private func listRunningImports(_ call: Call) throws {
  _ = try call.query()
  let running = RunningImports.shared.all(of: try call.propertyKey())
  let body = JSONWriter.object { json in
    json.put("imports", each: running) { json, entry in
      json.put("name", entry.name)
      json.put("progress", entry.progress)
    }
  }
  call.send(body)
}

private func undoImport(_ call: Call) throws {
  let query = try call.query("dry_run", "force")
  let isDryRun = try query.flag("dry_run") ?? false
  let force = try query.flag("force") ?? false
  let code = try call.propertyCode()
  guard let id = Parameters.integer(call["id"][...], 1...Int.max),
    try call.database.session({ try $0.hasImport(id, of: code.key) })
  else { throw Problem.notFound("This property has no import '\(call["id"].excerpt)'.") }

  // Only a key for all properties may undo an import that wrote to others too.
  let key = try call.key()
  var importer = Importer(call.database, now: call.now, who: key.displayName)
  importer.forcesUndo = force
  let report = try importer.undo(
    id, isDryRun: isDryRun, confinedTo: key.property == nil ? nil : code)
  call.send(report.json, mayGzip: true)
}
