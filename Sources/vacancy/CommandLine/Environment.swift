import Foundation
import Postgres
import VacancyDomain
import VacancyStore

/// What the program reads from its environment.
enum Environment {
  /// A variable, unless it is unset or empty.
  static subscript(name: String) -> String? {
    guard let text = ProcessInfo.processInfo.environment[name], !text.isEmpty else { return nil }
    return text
  }

  /// Who runs the command, for the history.
  static var user: String { (self["SUDO_USER"] ?? NSUserName()).printable }

  /// A variable in a form that `parse` reads, which `expected` describes.
  static func value<Value>(_ name: String, _ parse: (String) -> Value?, expected: String)
    throws(UsageError) -> Value?
  {
    guard let text = self[name] else { return nil }
    guard let value = parse(text) else {
      throw UsageError("\(name) must be \(expected), not '\(text.excerpt)'.")
    }
    return value
  }

  static func number(_ name: String, _ allowed: ClosedRange<Int>) throws(UsageError) -> Int? {
    func parse(_ text: String) -> Int? {
      guard let number = Int(text), allowed.contains(number) else { return nil }
      return number
    }
    return try value(
      name, parse, expected: "a whole number from \(allowed.lowerBound) to \(allowed.upperBound)")
  }

  static func poolSize(_ name: String) throws(UsageError) -> Int? { try number(name, 1...256) }

  static func choice(_ name: String, _ choices: [String]) throws(UsageError) -> String? {
    try value(
      name, { choices.contains($0) ? $0 : nil }, expected: choices.joined(separator: " or "))
  }

  static func clock() throws(UsageError) -> RulesClock {
    func parse(_ text: String) -> Instant? {
      guard let instant = Instant(text), Limits.datedYears.contains(instant.utc.day.parts.year)
      else { return nil }
      return instant
    }
    let frozenAt = try value(
      "VACANCY_NOW", parse, expected: "an instant in 2000–2099, such as 2027-01-04T09:00:00Z")
    return RulesClock(frozenAt: frozenAt)
  }

  /// Where the private database and nightly backups are.
  static var dataFolder: String {
    let home = self["HOME"] ?? NSHomeDirectory()
    let userData = self["XDG_DATA_HOME"] ?? "\(home)/.local/share"
    let defaultFolder = geteuid() == 0 ? "/var/lib/vacancy" : "\(userData)/vacancy"
    return self["VACANCY_DATA_DIR"] ?? defaultFolder
  }

  static func privateCluster() throws -> LocalCluster { try LocalCluster(folder: dataFolder) }

  static func databaseURL() throws -> String {
    try self["DATABASE_URL"] ?? announcedPrivateDatabase.get()
  }

  /// Whoever forgot `DATABASE_URL` would otherwise believe that they had changed what their servers
  /// sell. A static value is worked out once, however often a command connects.
  private static let announcedPrivateDatabase = Result {
    let cluster = try privateCluster()
    if cluster.exists {
      let folder = cluster.folder.printable
      Terminal.say("Using the private database in \(folder), since DATABASE_URL is not set.")
    }
    return try privateDatabaseURL()
  }

  /// The private database is created, started and migrated on the way.
  static func privateDatabaseURL() throws -> String {
    let cluster = try privateCluster()
    if !cluster.exists {
      Terminal.say("Creating a private database in \(cluster.folder.printable).")
    }
    try cluster.start()
    try connect(to: cluster.url, connections: 1).migrate()
    return cluster.url
  }

  /// The database, with a schema that this program can use.
  static func database(connections: Int = ProcessInfo.processInfo.activeProcessorCount + 1) throws
    -> Database
  {
    let database = connect(to: try databaseURL(), connections: connections)
    try database.checkSchema()
    return database
  }

  /// The same, for a process that makes its own connections.
  static func checkedDatabaseURL() throws -> String {
    try database(connections: 1).pool.settings.url
  }

  static func connect(to url: String, connections: Int, allowsStandby: Bool = false) -> Database {
    var settings = ConnectionSettings(url: url, applicationName: "vacancy")
    settings.allowsStandby = allowsStandby
    return Database(Pool(settings, size: connections, timeout: .seconds(3600)))
  }
}
