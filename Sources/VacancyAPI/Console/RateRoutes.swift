import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  static let rates = [readRates, priceList, listStays, editRates, check]

  private static let readRates = Route(
    "rates_read", .get, "\(property)/rates", Operations.readRates,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, read in
    let query = try call.query("from", "to", "room", "provenance", "suggestions")
    var request = try RatesRequest(from: query.requiredDay("from"), to: query.requiredDay("to"))
    request.room = try query.code("room")
    request.withHistory = try query.flag("provenance") ?? false
    request.withSuggestions = try query.flag("suggestions") ?? true
    let table = try await read(request)
    let imports = table.imports?.map(call.principal.view(of:))
    let body = JSONWriter.object(capacity: 64 << 10) { json in
      table.put(to: &json)
      guard let imports else { return }
      json.put("imports", each: imports) { json, past in json.put(import: past) }
    }
    return .json(body, mayGzip: true)
  }

  private static let listStays = Route(
    "stays", .get, "\(property)/stays", Operations.listStays,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    let query = try Parameters(call.request.query, known: ["check_in"] + Criteria.names)
    let checkIn = try query.requiredDay("check_in")
    let namesParty = query.has("adults") || query.has("child_ages")
    let (stays, party, currency) = try await list((checkIn, Criteria(query), namesParty))
    let body = JSONWriter.object(capacity: 8192) { json in
      json.put("check_in", checkIn)
      json.put("adults", party.adults)
      json.put("currency", currency.code)
      json.put("stays", each: stays) { json, checkOut in
        json.put("nights", checkOut.stay.length)
        json.put("total", checkOut.offer.map { Amount($0.total, currency) })
        json.put(reasons: checkOut.reasons)
      }
    }
    return .json(body, mayGzip: true)
  }

  private static let editRates = Route(
    "edits", .post, "\(property)/edits", Operations.editRates,
    lane: .admin, body: .edits, log: .always
  ) { call, edit in
    let flags = try call.query("dry_run", "force").importFlags()
    let edits = try call.body(EditsRequest.read)
    guard !flags.isDryRun, let idempotencyKey = try call.idempotencyKey() else {
      return .json(try await edit((edits, flags)).json, mayGzip: true)
    }
    let repeats = (idempotencyKey, call.request.body)
    let report = try await edit.context.perform(
      Operations.editRatesOnce, (edits, flags.force, repeats))
    return .json(report, mayGzip: true)
  }

  private static let check = Route(
    "check", .get, "\(property)/check", Operations.check,
    lane: .admin, body: .none, log: .always
  ) { call, check in
    try call.refuseQuery()
    let withConnections = false
    return .json(Answer.findings(try await check(withConnections).findings), mayGzip: true)
  }
}

extension EditConflict: ProblemConvertible {
  var problem: Problem {
    var problem = Problem(409, "edit_conflict", description)
    problem.extensions = put(to:)
    return problem
  }
}
