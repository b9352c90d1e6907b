import HTTPServer
import Telemetry
import VacancyChannels
import VacancyShopping
import VacancyStore

/// The HTTP API, and all that it shares between requests. Its threads last as long as the process.
package final class Service: Sendable {
  package struct Settings: Sendable {
    package var databaseURL: String
    package var replicaURL: String?
    package var poolSizes = PoolSizes()
    package var clock = RulesClock()
    /// In bytes.
    package var memory = 512 << 20
    package var cachesResponses = true
    package var trustedProxies: [Network] = []
    package var connections = ConnectionPolicy()
    package var logsEverything = false
    package var webFolder: String?
    /// The program's version and commit, which `GET /` shows.
    package var version = ""
    package var commit: String?

    package init(databaseURL: String) { self.databaseURL = databaseURL }
  }

  /// With less, clients that read at once could cost each other their answers.
  private static let minUnreadBytes = 16 << 20

  let settings: Settings
  let databases: Databases
  let grids: GridLoader
  let calendars: CalendarCache
  let revisions: RevisionGate
  let keys: KeyLookups
  let watcher: Watcher
  let web: WebFiles
  /// For the server that this answers on.
  package let unreadAnswers: UnreadAnswers
  let lanes = Lanes()
  let bookingWrites = WriteQueue()
  let limits = RateLimits()
  let metrics = ServiceMetrics()
  let unavailableLog = LogThrottle()

  package init(_ settings: Settings) throws {
    self.settings = settings
    web = try WebFiles(folder: settings.webFolder)
    databases = Databases(settings, waits: metrics.poolWaits)
    keys = KeyLookups(in: databases.bookings)
    revisions = RevisionGate(databases.revisions)
    // The rest of the budget is for the program, its connections, work in flight and the
    // allocator's slack.
    let answerCapacity = settings.cachesResponses ? settings.memory / 8 : 0
    grids = GridLoader(
      databases.shopping, replica: databases.replica, clock: settings.clock,
      capacity: settings.memory / 2,
      offerCapacity: answerCapacity)
    unreadAnswers = UnreadAnswers(capacity: max(settings.memory / 8, Self.minUnreadBytes))
    calendars = CalendarCache(capacity: answerCapacity)
    let forgetAnswers: @Sendable () -> Void = { [calendars, grids] in
      calendars.removeAll()
      grids.offers.removeAll()
    }
    watcher = Watcher(databases.watcher, cache: grids.cache, onNewEpoch: forgetAnswers)
    ZoneWatcher(databases.admin, cache: grids.cache).start(onChange: forgetAnswers)
  }

  /// For a listener that serves `/metrics` without a key.
  package var metricsResponder: any Responder { MetricsResponder(service: self) }

  /// Spares a request the wait for a database that is known to be down.
  func requireDatabase() throws {
    if watcher.isDatabaseDown { throw Problem.databaseUnavailable }
  }
}
