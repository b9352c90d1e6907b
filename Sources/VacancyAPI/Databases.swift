import Postgres
import Telemetry
import VacancyStore

/// A server's pools of connections. Each kind of work has its own, so that none can use up
/// another's.
struct Databases: Sendable {
  /// Also for keys and health checks.
  let bookings: Database
  /// For booking writes that are waiting for a property's lock.
  let lockWaits: Database
  let shopping: Database
  let replica: Database?
  let admin: Database
  let imports: Database
  let revisions: Database
  let watcher: Database

  init(_ settings: Service.Settings, waits: Histogram) {
    func pool(size: Int, timeout: Duration?, replicaURL: String? = nil) -> Database {
      var connection = ConnectionSettings(
        url: replicaURL ?? settings.databaseURL, applicationName: "vacancy serve")
      connection.timeout = timeout
      connection.allowsStandby = replicaURL != nil
      return Database(Pool(connection, size: size, onWait: waits.record))
    }
    let sizes = settings.poolSizes
    bookings = pool(size: sizes.bookings, timeout: .seconds(10))
    lockWaits = pool(size: 2, timeout: .seconds(10))
    shopping = pool(size: sizes.shopping, timeout: .seconds(5))
    replica = settings.replicaURL.map { url in
      pool(size: sizes.shopping, timeout: .seconds(1), replicaURL: url)
    }
    admin = pool(size: sizes.admin, timeout: .seconds(60))
    imports = pool(size: 2, timeout: nil)
    revisions = pool(size: 1, timeout: .seconds(3))
    watcher = pool(size: 1, timeout: .seconds(3))
  }
}

/// The most connections that a server makes for each kind of work.
package struct PoolSizes: Sendable {
  package var shopping = min(2 * Lanes.cores + 4, 16)
  package var bookings = 10
  package var admin = 4
}
