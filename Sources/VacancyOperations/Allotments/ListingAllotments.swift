import VacancyStore

extension Operations {
  package static let listAllotments = Operation(for: .granted(.desk)) {
    (context, filter: AllotmentFilter) in
    try context.database.allotments(of: context.key, filter, at: context.now)
  }
}
