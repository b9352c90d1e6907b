import VacancyChannels
import VacancyDomain
import VacancyStore

extension Operations {
  /// What cannot sell or looks mistaken, and if asked for also failing connections and backups.
  package static let check = Operation(for: .granted(.administer)) {
    (context, withConnections: Bool) in
    var audit = try context.database.audit(context.code.text, at: context.now)
    guard withConnections else { return audit }
    let connections = try context.database.session { try $0.connections(of: audit.code.key) }
    let upkeep = try context.database.session { try $0.upkeepFindings() }
    audit.findings = (audit.findings + upkeep + connections.flatMap(\.findings)).gravestFirst
    return audit
  }

  /// Sets the counts of rooms sold to what the bookings take. It answers whether any had drifted.
  package static let repairRoomsSold = Operation(for: .granted(.operate)) { (context, _: Void) in
    try context.database.repairRoomsSold(of: context.code.text)
  }
}
