import VacancyDomain
import VacancyStore

extension Operations {
  package static let readSettings = Operation(for: .granted(.readRates)) { (context, _: Void) in
    let (property, revision) = try context.database.read { try $0.propertyAndRevision(context.key) }
    return (property: property, revision: revision, clock: property.clock(at: context.now))
  }
}
