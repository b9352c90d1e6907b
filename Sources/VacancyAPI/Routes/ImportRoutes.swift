import VacancyImport
import VacancyShopping
import VacancyStore

extension Route {
  static let imports = [
    Route(
      "imports", .post, "\(property)/imports", access: .key(.admin), lane: .imports, body: .upload, log: .always,
      handler: importFile)
  ]
}

private func importFile(_ call: Call) throws {
  let key = try call.propertyKey()
  let property = try call.database.session { try $0.property(key) }
  let options = try ImportOptions(query: call.request.query, confinedTo: property.code)
  let importer = Importer(call.database, now: call.now, who: try call.key().displayName)
  let report = try importer.run([ImportFile(name: "body", bytes: call.request.body)], options)
  call.send(report.json, mayGzip: true)
}

extension ImportRefusal: ProblemConvertible {
  var problem: Problem {
    var problem = Problem(422, "import_refused", "\(summary) \(faults.first?.description ?? "")")
    problem.extensions = putFaults
    return problem
  }
}

extension OptionError: ProblemConvertible {
  var problem: Problem { Problem(ParameterError(name, complaint, isUnknown: isUnknown)) }
}
