import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Route {
  static let settings = [readSettings, writeSettings, quoteUnderTrialSettings, previewRates]

  private static let readSettings = Route(
    "settings_read", .get, "\(property)/settings", Operations.readSettings,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, read in
    try call.refuseQuery()
    let (property, revision, clock, sendsMail) = try await read()
    let body = JSONWriter.object(capacity: 8192) { json in
      json.put("revision", revision)
      json.put("today", clock.today)
      json.put("last_day", clock.lastDay)
      json.put("decimals", property.currency.digits)
      json.put("sends_mail", sendsMail)
      json.put("products", each: property.products) { json, product in
        json.put("room", property.rooms[product.room].code)
        json.put("plan", property.plans[product.plan].code)
      }
      json.put("fields", each: Field.allCases) { json, field in
        json.put("name", field.name)
        json.put("scope", String(describing: field.scope))
        json.put("kind", String(describing: field.kind))
      }
      json.put("settings") { json in json.put(settingsOf: property) }
    }
    return .json(body, mayGzip: true)
  }

  private static let writeSettings = Route(
    "settings_write", .put, "\(property)/settings", Operations.writeSettings,
    lane: .admin, body: .json, log: .always
  ) { call, write in
    let query = try call.query("dry_run", "force", "seen_revision")
    let seenRevision = try query.integer("seen_revision", 0...Int.max)
    let report = try await write((call.request.body, seenRevision, query.importFlags()))
    return .json(report.json, mayGzip: true)
  }

  private static let quoteUnderTrialSettings = Route(
    "settings_quote", .post, "\(property)/settings/quote", Operations.quoteUnderTrialSettings,
    lane: .admin, body: .json, log: .failuresOnly
  ) { call, quote in
    let names = ["check_in", "check_out"] + Criteria.names
    let query = try Parameters(call.request.query, known: names)
    do {
      let body = try await quote((call.request.body, query.stay(), Criteria(query)))
      return .json(body, mayGzip: true)
    } catch let refusal as JSONRefusal {
      throw Problem(invalidSettings: refusal)
    }
  }

  private static let previewRates = Route(
    "rates_preview", .post, "\(property)/rates/preview", Operations.previewRates,
    lane: .admin, body: .json, log: .failuresOnly
  ) { call, preview in
    let query = try call.query("from", "to", "room")
    do {
      let table = try await preview(
        (call.request.body, query.day("from"), query.day("to"), query.code("room")))
      return .json(JSONWriter.object(capacity: 64 << 10, table.put(to:)), mayGzip: true)
    } catch let refusal as JSONRefusal {
      throw Problem(invalidSettings: refusal)
    }
  }
}

extension Problem {
  fileprivate init(invalidSettings refusal: JSONRefusal) {
    self.init(422, "invalid_settings", refusal.faults.first?.wording ?? "")
    extensions = { json in
      json.put("faults", each: refusal.faults) { json, fault in
        // The same members as an import's faults, so that one reader serves both.
        json.putNull("file")
        json.putNull("line")
        json.put("column", fault.path.isEmpty ? nil : fault.path)
        json.putNull("value")
        json.put("message", fault.message.text)
        json.put(phrasesOf: fault.message)
      }
    }
  }
}
