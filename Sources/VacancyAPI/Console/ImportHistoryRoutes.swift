import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  static let importHistory = [listImports, listRunningImports, undoImport]

  private static let listImports = Route(
    "import_list", .get, "\(property)/imports", Operations.listImports,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    let query = try call.query("limit", "before")
    let limit = try query.integer("limit", 1...500) ?? 50
    let before = try query.integer("before", 1...Int.max)
    // The history outlasts a property that an undo has removed, but its path does not.
    _ = try list.context.storedProperty()
    let imports = try await list((before, limit + 1))
    let page = imports.prefix(limit)
    let body = JSONWriter.object { json in
      json.put("imports", each: page) { json, past in json.put(import: past) }
      json.put("next", imports.count > limit ? page.last?.id : nil)
    }
    return .json(body, mayGzip: true)
  }

  private static let listRunningImports = Route(
    "import_progress", .get, "\(property)/imports/running", Operations.listRunningImports,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    try call.refuseQuery()
    let running = try await list()
    let body = JSONWriter.object { json in
      json.put("imports", each: running) { json, entry in
        json.put("name", entry.name)
        json.put("progress", entry.progress)
      }
    }
    return .json(body)
  }

  private static let undoImport = Route(
    "import_undo", .post, "\(property)/imports/{id}/undo", Operations.undoImport,
    lane: .imports, body: .none, log: .always
  ) { call, undo in
    let flags = try call.query("dry_run", "force").importFlags()
    guard let id = Parameters.integer(call["id"][...], 1...Int.max) else {
      throw NotFound(import: call["id"])
    }
    return .json(try await undo((id, flags)).json, mayGzip: true)
  }
}

extension Parameters {
  func importFlags() throws -> ImportFlags {
    ImportFlags(isDryRun: try flag("dry_run") ?? false, force: try flag("force") ?? false)
  }
}
