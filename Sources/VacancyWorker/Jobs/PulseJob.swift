import VacancyStore

extension Job {
  /// Leaves word that a worker runs, which an idle one would show in no other way.
  package static let pulse = Job("pulse", every: .seconds(15)) { context in
    try context.database.session { try $0.noteSuccess(of: .worker) }
    return .afterInterval
  }
}
