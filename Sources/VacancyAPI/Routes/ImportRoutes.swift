import VacancyImport
import VacancyShopping
import VacancyStore

extension Route {
  static let imports = [
    Route(
      "imports", .post, "\(property)/imports", access: .granted(.administer), lane: .imports,
      body: .upload,
      log: .always,
      handler: importFile)
  ]
}

private func importFile(_ call: Call) throws {
  let key = try call.propertyKey()
  let property = try call.database.session { try $0.property(key) }
  let options = try ImportOptions(
    query: call.request.query.filter { $0.name != "name" }, confinedTo: property.code)
  let naming = try Parameters(call.request.query.filter { $0.name == "name" }, known: ["name"])
  let name =
    try naming.value(
      "name", fileName, expected: "a file's name of up to \(maxNameLength) characters") ?? "body"
  let who = try call.key().displayName
  let report = try RunningImports.shared.track(name, of: key) { progress in
    let importer = Importer(call.database, now: call.now, who: who, progress: progress)
    return try importer.run([ImportFile(name: name, bytes: call.request.body)], options)
  }
  call.send(report.json, mayGzip: true)
}

private let maxNameLength = 255

private func fileName(_ text: String) -> String? {
  (1...maxNameLength).contains(text.unicodeScalars.count) ? text : nil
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
