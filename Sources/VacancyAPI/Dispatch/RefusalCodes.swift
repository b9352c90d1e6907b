import VacancyJSON

extension JSONWriter {
  /// The `code` that the API would refuse with, and any members that go with it, such as `reasons`.
  /// It writes nothing, and returns false, for an error that is no refusal.
  package mutating func putCode(ofRefusal error: any Error) -> Bool {
    let problem = Problem(error)
    guard problem.status < 500 else { return false }
    put("code", problem.code)
    problem.extensions(&self)
    return true
  }
}
