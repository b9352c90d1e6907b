import Postgres
import VacancyDomain
import VacancyStore

extension Environment {
  /// The database as it is. The private one is created and started, but not migrated.
  static func unmigratedDatabase() throws -> Database {
    if let url = self["DATABASE_URL"] { return connect(to: url, connections: 1) }
    let cluster = try privateCluster()
    announce(cluster)
    try cluster.start()
    return connect(to: cluster.url, connections: 1)
  }

  /// The same, for a command that has no use for a new one.
  static func existingDatabase() throws -> Database {
    guard try self["DATABASE_URL"] != nil || privateCluster().exists else {
      throw UsageError(
        "DATABASE_URL is not set, and there is no private database in \(dataFolder.printable).")
    }
    return try unmigratedDatabase()
  }

  /// The texts of all keys that open what is sealed.
  static func openingKeys() throws -> [String] {
    let (main, spare) = try secretKeys()
    return [main, spare == main ? nil : spare].compactMap(\.self)
  }

  private static func announce(_ cluster: LocalCluster) {
    let folder = cluster.folder.printable
    Terminal.say(
      cluster.exists
        ? "Using the private database in \(folder), since DATABASE_URL is not set."
        : "Creating a private database in \(folder).")
  }
}
