import VacancyFormats
import VacancyStore

extension Importer {
  /// Runs edits unless the same request has been answered before, and gives the JSON of its first
  /// report.
  package func run(_ edits: Edits, force: Bool, once attempt: EditAttempt) throws -> [UInt8] {
    let firstReport = { try database.session { try $0.report(of: attempt) } }
    if let report = try firstReport() { return report }

    var importer = self
    importer.editAttempt = attempt
    do {
      let report = try importer.run(edits, force: force)
      // Edits that changed nothing commit nothing, and a late repeat of them must not change
      // anything either.
      if report.id == nil {
        _ = try database.session { try $0.remember(attempt, report: report.json) }
      }
      return try firstReport() ?? report.json
    } catch {
      // A twin that got in first may also be why these were refused.
      guard let report = try firstReport() else { throw error }
      return report
    }
  }
}

extension Session {
  /// Rolls back edits whose key another request has used meanwhile.
  private struct Forestalled: Error {}

  /// Keeps the report of edits, in the transaction that makes them.
  func keep(_ report: ImportReport, for attempt: EditAttempt) throws {
    guard try remember(attempt, report: report.json) else { throw Forestalled() }
  }
}
