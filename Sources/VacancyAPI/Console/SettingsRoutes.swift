import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  static let settings = [
    Route(
      "settings_read", .get, "\(property)/settings", access: .granted(.readRates), lane: .admin,
      body: .none,
      log: .failuresOnly, handler: readSettings),
    Route(
      "settings_write", .put, "\(property)/settings", access: .granted(.administer), lane: .admin,
      body: .json, log: .always,
      handler: writeSettings),
    Route(
      "settings_quote", .post, "\(property)/settings/quote", access: .granted(.administer),
      lane: .admin,
      body: .json,
      log: .failuresOnly, handler: quoteUnderTrialSettings),
  ]
}

private func readSettings(_ call: Call) throws {
  _ = try call.query()
  let (property, revision) = try call.database.read {
    try $0.propertyAndRevision(call.propertyKey())
  }
  let clock = property.clock(at: call.now)
  let body = JSONWriter.object(capacity: 8192) { json in
    json.put("revision", revision)
    json.put("today", clock.today)
    json.put("last_day", clock.lastDay)
    json.put("decimals", property.currency.digits)
    json.put("products", each: property.products) { json, product in
      json.put("room", property.rooms[product.room].code)
      json.put("plan", property.plans[product.plan].code)
    }
    json.put("settings") { json in json.put(settingsOf: property) }
  }
  call.send(body, mayGzip: true)
}

/// Replaces a property's settings, or makes the property.
private func writeSettings(_ call: Call) throws {
  let query = try call.query("dry_run", "force", "seen_revision")
  var edits = Edits(property: try call.propertyCode(), name: "Settings")
  edits.settings = call.request.body
  edits.seenRevision = try query.integer("seen_revision", 0...Int.max)
  let isDryRun = try query.flag("dry_run") ?? false
  try call.apply(edits, isDryRun: isDryRun, force: query.flag("force") ?? false)
}

/// Quotes a stay from the stored rates and bookings, under the settings in the body. Nothing is
/// written.
private func quoteUnderTrialSettings(_ call: Call) throws {
  let query = try Parameters(call.request.query, known: ["check_in", "check_out"] + Criteria.names)
  let stay = try query.stay()
  let criteria = try Criteria(query)
  let body = try call.database.read { session in
    let (trial, moves) = try trialSettings(call.request.body, in: session)
    let months = trial.daysRead(around: Quote.days(for: stay)).months
    let records = try session.rateRecords(of: call.propertyKey(), toBuild: months)
    let history = try session.renamingHistory(of: records.property.code.key)
    let renaming = history.renaming(askedBy: moves, in: trial, of: records.property)
    let grids = Grids(property: trial, months: months, from: records.stored.renamed(by: renaming))
    let resolved = try ResolvedCriteria(criteria, at: trial, seesPrivatePlans: true)
    return Answer.quote(
      stay, for: resolved, in: grids, clock: trial.clock(at: call.now), revision: records.revision)
  }
  call.send(body, mayGzip: true)
}

private func trialSettings(_ file: [UInt8], in session: Session) throws -> (
  Property, [Renaming.Move]
) {
  do {
    return try PropertyFile.readWithMoves(file, zone: session.zone(named:))
  } catch let refusal as JSONRefusal {
    var problem = Problem(422, "invalid_settings", refusal.faults.first?.description ?? "")
    problem.extensions = { json in
      json.put("faults", each: refusal.faults) { json, fault in
        // The same members as an import's faults, so that one reader serves both.
        json.putNull("file")
        json.putNull("line")
        json.put("column", fault.path.isEmpty ? nil : fault.path)
        json.putNull("value")
        json.put("message", fault.message)
      }
    }
    throw problem
  }
}
