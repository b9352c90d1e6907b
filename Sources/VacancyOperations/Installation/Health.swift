import VacancyStore

/// How the worker is keeping up, over all properties. A part that cannot be read is `nil`.
package struct Health: Sendable {
  package let grids: GridHealth?
  package let connections: ConnectionHealth?

  package init(in database: Database) {
    grids = try? database.session { try $0.gridHealth() }
    connections = try? database.session { try $0.connectionHealth() }
  }
}

extension Operations {
  package static let readHealth = Operation(for: .granted(.administer)) { (context, _: Void) in
    Health(in: context.database)
  }
}
