import Foundation
import Postgres
import Telemetry
import VacancyDomain
import VacancyOperations
import VacancyStore
import VacancyWorker

extension Command {
  static let run = Command(
    name: "run", summary: "Run a whole installation: server, worker, nightly batch and backup.",
    details: """
      It is for one machine. It migrates the schema, after a backup if there is data. A night that
      it has missed is made up when it starts. While there is no admin, it prints the link that
      makes one. On SIGTERM it finishes what is under way, and exits.
      """,
    options: Command.serve.options + [
      .backupFolder,
      Option("keep-backups", value: "N", "How many nightly backups to keep: 14 by default."),
      Option("nightly-at", value: "HH:MM", "The night's time, on this machine: 03:30 by default."),
    ],
    example: "vacancy run --backup-dir /mnt/safe/vacancy"
  ) { arguments in
    let termination = Termination()
    let address = try arguments.listenAddress()
    let clock = try Environment.clock()
    let connections = try Environment.rebuildConnections()
    let folder = try BackupFolder(arguments)
    let nightsKept = try arguments.nightsKept()
    let time = try arguments.nightlyTime()

    let ownCluster = try stoppedPrivateCluster()
    defer { _ = try? ownCluster?.stop() }
    let database = try Environment.unmigratedDatabase()
    let url = database.pool.settings.url
    let policy = try Environment.connectionPolicy()
    let keys = try Environment.openingKeys()
    try migrate(database) {
      try folder.add(.upgrade, of: database, secretKeys: keys, keeping: nightsKept)
    }

    let servers = try Servers(at: address, databaseURL: url, policy: policy)
    try inviteFirstAdmin(to: database, at: policy.publicURL ?? "http://\(servers.address)")
    let nightly = NightlyRounds(at: time, folder: folder, nightsKept: nightsKept, secretKeys: keys)
    let worker = Worker(
      databaseURL: url, clock: clock, rebuildConnections: connections, policy: policy,
      adding: [nightly.job(connections: connections)])
    let workerHasEnded = DispatchSemaphore(value: 0)
    Thread.detachNewThread {
      worker.run(version: Program.version, commit: Program.commit)
      workerHasEnded.signal()
    }

    termination.wait()
    // A batch that takes longer is rolled back to its last step, and is due at the next start.
    let deadline = DispatchTime.now() + .seconds(25)
    worker.stop()
    servers.stop()
    _ = workerHasEnded.wait(timeout: deadline)
  }

  /// The private database, if this process is the one to start it, and so to stop it.
  private static func stoppedPrivateCluster() throws -> LocalCluster? {
    guard Environment["DATABASE_URL"] == nil else { return nil }
    let cluster = try Environment.privateCluster()
    return try cluster.isRunning ? nil : cluster
  }

  private static func inviteFirstAdmin(to database: Database, at site: String) throws {
    let link = try TerminalCaller(on: database).perform(Operations.inviteFirstAdmin, ())
    guard let link else { return }
    Terminal.show("Open this link to become the first admin:")
    Terminal.show(link.url(under: site))
  }

  /// If the backup fails, the data stays as the earlier release can read it.
  private static func migrate(_ database: Database, afterBackup backUp: () throws -> Void) throws {
    do {
      try database.checkSchema()
    } catch SchemaError.tooOld {
      if try database.session({ try $0.holdsData() }) { try backUp() }
      Log.info("migrated", ["migrations": try database.migrate().count])
    }
  }
}

extension Arguments {
  fileprivate func nightsKept() throws(UsageError) -> Int {
    func parse(_ text: String) -> Int? { Int(text).flatMap { $0 >= 1 ? $0 : nil } }
    return try value("keep-backups", parse, expected: "a whole number from 1") ?? 14
  }

  fileprivate func nightlyTime() throws(UsageError) -> LocalTime {
    func parse(_ text: String) -> LocalTime? {
      LocalTime(text).flatMap { $0.minutes < 24 * 60 ? $0 : nil }
    }
    let given = try value("nightly-at", parse, expected: "a time such as 03:30")
    return given ?? LocalTime(minutes: 3 * 60 + 30)
  }
}
