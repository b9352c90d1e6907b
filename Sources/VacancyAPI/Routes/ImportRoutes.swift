import VacancyImport
import VacancyOperations
import VacancyShopping

extension Route {
  static let imports = [
    Route(
      "imports", .post, "\(property)/imports", Operations.importFiles,
      lane: .imports, body: .upload, log: .always
    ) { call, load in
      let (own, others) = try call.query(settingApart: "name")
      let options = try ImportOptions(query: others, confinedTo: load.context.code)
      let expected = "a file's name of up to \(maxNameLength) characters"
      let name = try own.value("name", fileName, expected: expected) ?? "body"
      let file = ImportFile(name: name, bytes: call.request.body)
      return .json(try await load(([file], options)).json, mayGzip: true)
    }
  ]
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
