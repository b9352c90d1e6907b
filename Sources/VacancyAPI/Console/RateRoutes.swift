import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  static let rates = [
    Route(
      "rates_read", .get, "\(property)/rates", access: .granted(.readRates), lane: .admin,
      body: .none,
      log: .failuresOnly,
      handler: readRates),
    Route(
      "stays", .get, "\(property)/stays", access: .granted(.readRates), lane: .admin, body: .none,
      log: .failuresOnly,
      handler: listStays),
    Route(
      "edits", .post, "\(property)/edits", access: .granted(.administer), lane: .admin,
      body: .edits,
      log: .always,
      handler: applyEdits),
    Route(
      "check", .get, "\(property)/check", access: .granted(.administer), lane: .admin, body: .none,
      log: .always,
      handler: check),
  ]
}

private func readRates(_ call: Call) throws {
  let query = try call.query("from", "to", "room", "provenance")
  let from = try query.requiredDay("from")
  let to = try query.requiredDay("to")
  guard (0..<RateTable.maxDays).contains(to - from) else {
    throw ParameterError(
      "to", "must not be before from, and the range can have \(RateTable.maxDays) days at most.")
  }
  let table = try RateTable(
    of: call.propertyKey(), days: from..<to + 1, room: query.code("room"),
    withHistory: query.flag("provenance") ?? false, from: call.database)
  let own = try call.key().property
  let body = JSONWriter.object(capacity: 64 << 10) { json in
    table.put(to: &json)
    if let imports = table.imports {
      json.put("imports", each: imports) { json, past in json.put(import: past.seen(byKeyFor: own))
      }
    }
  }
  call.send(body, mayGzip: true)
}

/// Answers with each length of stay from one day: its price, or why it is refused.
private func listStays(_ call: Call) throws {
  let query = try Parameters(call.request.query, known: ["check_in"] + Criteria.names)
  let checkIn = try query.requiredDay("check_in")
  var criteria = try Criteria(query)
  let snapshot = try call.database.liveGrids(of: call.propertyKey()) { property in
    property.daysRead(around: CheckOut.days(from: checkIn)).months
  }
  let property = snapshot.property
  let namesParty = query.has("adults") || query.has("child_ages")
  if !namesParty, let room = criteria.room.flatMap(Code.init).flatMap(property.roomIndex) {
    criteria.party = Party(standardOf: property.rooms[room])
  }
  let resolved = try ResolvedCriteria(criteria, at: property, seesPrivatePlans: true)
  let stays = CheckOut.all(
    from: checkIn, for: resolved, in: snapshot.grids, clock: property.clock(at: call.now))
  let body = JSONWriter.object(capacity: 8192) { json in
    json.put("check_in", checkIn)
    json.put("adults", criteria.party.adults)
    json.put("currency", property.currency.code)
    json.put("stays", each: stays) { json, checkOut in
      json.put("nights", checkOut.stay.length)
      json.put("total", checkOut.offer.map { Amount($0.total, property.currency) })
      json.put(reasons: checkOut.reasons)
    }
  }
  call.send(body, mayGzip: true)
}

private func applyEdits(_ call: Call) throws {
  let query = try call.query("dry_run", "force")
  let isDryRun = try query.flag("dry_run") ?? false
  let force = try query.flag("force") ?? false
  let code = try call.propertyCode()
  let edits = try call.body { try EditsRequest.read($0, for: code) }
  guard !isDryRun, let idempotencyKey = try call.idempotencyKey() else {
    return try call.apply(edits, isDryRun: isDryRun, force: force)
  }
  let attempt = EditAttempt(idempotencyKey, from: try call.key(), at: code, body: call.request.body)
  call.send(try call.importer(for: edits).run(edits, force: force, once: attempt), mayGzip: true)
}

private func check(_ call: Call) throws {
  _ = try call.query()
  let findings = try call.database.audit(call.propertyKey(), at: call.now).findings
  call.send(Answer.findings(findings), mayGzip: true)
}

extension Call {
  /// The code in the path, as it is spelled there. That such a property exists is not checked.
  func propertyCode() throws -> Code {
    guard let code = Code(self["code"]) else { throw UnknownProperty(self["code"]) }
    return code
  }

  /// Runs edits as an import by the caller, and answers with its report.
  func apply(_ edits: Edits, isDryRun: Bool, force: Bool) throws {
    send(try importer(for: edits).run(edits, isDryRun: isDryRun, force: force).json, mayGzip: true)
  }

  fileprivate func importer(for edits: Edits) throws -> Importer {
    if edits.settings == nil { _ = try database.session { try $0.property(edits.property.key) } }
    return Importer(database, now: now, who: try key().displayName)
  }
}

extension EditConflict: ProblemConvertible {
  var problem: Problem {
    var problem = Problem(409, "edit_conflict", description)
    problem.extensions = put(to:)
    return problem
  }
}
