import VacancyDomain
import VacancyStore

extension Operations {
  package static let report = Operation(for: .granted(.readRates)) {
    (context, request: OccupancyReport.Request) in
    try context.database.report(of: context.key, request, at: context.now)
  }

  /// What the desk should see to first.
  package static let listUrgentFindings = Operation(for: .granted(.desk)) { (context, _: Void) in
    try context.database.urgentFindings(of: context.key, at: context.now)
  }

  package static let listEvents = Operation(for: .granted(.administer)) {
    (context, page: (after: Int, limit: Int)) in
    try context.database.session { session in
      try session.events(of: context.key, after: page.after, limit: page.limit)
    }
  }
}
