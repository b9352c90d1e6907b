import Foundation
import HTTPServer
import Postgres
import Telemetry
import VacancyStore

/// The HTTP API, and all that it shares between requests. Its threads last as long as the process.
package final class Service: Sendable {
  package struct Settings: Sendable {
    package var databaseURL: String
    package var replicaURL: String?
    package var clock = RulesClock()
    /// In bytes.
    package var memory = 512 << 20
    package var cachesResponses = true
    package var trustedProxies: [Network] = []
    package var logsEverything = false
    package var webFolder: String?

    package init(databaseURL: String) { self.databaseURL = databaseURL }
  }

  /// Where work that blocks, or takes long, is done.
  struct Lanes {
    fileprivate static let cores = ProcessInfo.processInfo.activeProcessorCount

    /// Month views that are not cached, and quotes. It gives way to the event loops and to bookings.
    let shopping = Lane("shopping", threads: cores + 2, capacity: 256, longestWait: .seconds(2), niceness: 5)
    /// Cached month views that have gone out of date, so that a flood of others cannot take away those in steady use.
    let refreshes = Lane("refreshes", threads: 2, capacity: 32, longestWait: .seconds(2))
    let searches = Lane("searches", threads: cores, capacity: 64, longestWait: .seconds(5), niceness: 5)
    /// One of a property's writes holds its lock while the next ones get ready; more would only take up threads.
    let bookings = Lane("bookings", threads: 8, capacity: 1024, longestWait: .seconds(10), maxPerKey: 3)
    let imports = Lane("imports", threads: 1, capacity: 32, longestWait: .seconds(60), niceness: 5)
    let health = Lane("health", threads: 2, capacity: 64, longestWait: .seconds(5))
  }

  let settings: Settings
  /// For bookings, keys and health. Shopping has connections of its own, so that it cannot use these up.
  let database: Database
  /// With no limit on a statement's time.
  let importDatabase: Database
  let shop: GridLoader
  let calendars: CalendarCache
  let revisions: RevisionGate
  let web: WebFiles
  let watcher = Watcher()
  let lanes = Lanes()
  let bookingQueue = BookingQueue()
  let limits = RateLimits()
  let metrics = ServiceMetrics()

  package init(_ settings: Settings) throws {
    self.settings = settings
    web = try WebFiles(folder: settings.webFolder)
    func connect(to url: String = settings.databaseURL, size: Int, timeout: Duration?, waits: Histogram) -> Database {
      var connection = ConnectionSettings(url: url, applicationName: "vacancy serve")
      (connection.timeout, connection.allowsStandby) = (timeout, url != settings.databaseURL)
      return Database(Pool(connection, size: size, onWait: waits.record))
    }
    let (readers, waits) = (min(2 * Lanes.cores + 4, 16), metrics.poolWaits)
    database = connect(size: 10, timeout: .seconds(10), waits: waits)
    importDatabase = connect(size: 2, timeout: nil, waits: waits)
    revisions = RevisionGate(connect(size: 1, timeout: .seconds(3), waits: waits))
    // The rest of the budget is for the program, its connections, work in flight and the allocator's slack.
    shop = GridLoader(
      connect(size: readers, timeout: .seconds(5), waits: waits),
      replica: settings.replicaURL.map { connect(to: $0, size: readers, timeout: .seconds(1), waits: waits) },
      clock: settings.clock, capacity: settings.memory / 2)
    calendars = CalendarCache(capacity: settings.cachesResponses ? settings.memory / 8 : 0)

    watcher.start(connect(size: 1, timeout: .seconds(3), waits: waits), catalog: shop.catalog) { [shop, calendars] in
      shop.catalog.removeAll()
      calendars.removeAll()
    }
  }

  /// For a listener that serves `/metrics` without a key.
  package var metricsResponder: any Responder { MetricsResponder(service: self) }
}
