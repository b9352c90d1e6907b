import VacancyStore

extension Database {
  /// Runs a dry run. One that renames has to write, in a transaction that is then rolled back.
  func rehearse(renames: Bool, _ body: (Session) throws -> ImportReport) throws -> ImportReport {
    struct Rehearsed: Error { let report: ImportReport }
    guard renames else { return try read(body) }
    do {
      return try write { session -> ImportReport in throw Rehearsed(report: try body(session)) }
    } catch let rehearsed as Rehearsed {
      return rehearsed.report
    }
  }
}
