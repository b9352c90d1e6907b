import Foundation
import Postgres
import VacancyDomain
import VacancyStore

/// What the program reads from its environment.
enum Environment {
  /// A variable, unless it is unset or empty.
  static subscript(name: String) -> String? {
    ProcessInfo.processInfo.environment[name].flatMap { $0.isEmpty ? nil : $0 }
  }

  /// A variable in a form that `parse` reads, which `expected` describes.
  static func value<Value>(_ name: String, _ parse: (String) -> Value?, expected: String) throws(UsageError) -> Value? {
    guard let text = self[name] else { return nil }
    guard let value = parse(text) else { throw UsageError("\(name) must be \(expected), not '\(text.excerpt)'.") }
    return value
  }

  static func number(_ name: String, _ allowed: ClosedRange<Int>) throws(UsageError) -> Int? {
    try value(
      name, { Int($0).flatMap { allowed.contains($0) ? $0 : nil } },
      expected: "a whole number from \(allowed.lowerBound) to \(allowed.upperBound)")
  }

  static func choice(_ name: String, _ choices: [String]) throws(UsageError) -> String? {
    try value(name, { choices.contains($0) ? $0 : nil }, expected: choices.joined(separator: " or "))
  }

  static func clock() throws(UsageError) -> RulesClock {
    let inRange = { (text: String) in
      Instant(text).flatMap { Limits.datedYears.contains($0.utc.day.parts.year) ? $0 : nil }
    }
    return RulesClock(
      frozenAt: try value("VACANCY_NOW", inRange, expected: "an instant in 2000–2099, such as 2027-01-04T09:00:00Z"))
  }

  static func privateCluster() throws -> LocalCluster {
    let shared = self["XDG_DATA_HOME"] ?? (self["HOME"] ?? NSHomeDirectory()) + "/.local/share"
    return try LocalCluster(
      folder: self["VACANCY_DATA_DIR"] ?? (geteuid() == 0 ? "/var/lib/vacancy" : shared + "/vacancy"))
  }

  static func databaseURL() throws -> String { try self["DATABASE_URL"] ?? privateDatabaseURL() }

  /// It is created, started and migrated on the way.
  static func privateDatabaseURL() throws -> String {
    let cluster = try privateCluster()
    if !cluster.exists { Terminal.say("Creating a private database in \(cluster.folder.printable).") }
    try cluster.start()
    try connect(to: cluster.url, connections: 1).migrate()
    return cluster.url
  }

  /// The database, with a schema that this program can use.
  static func database(connections: Int = ProcessInfo.processInfo.activeProcessorCount + 1) throws -> Database {
    let database = connect(to: try databaseURL(), connections: connections)
    try database.checkSchema()
    return database
  }

  static func connect(to url: String, connections: Int, allowsStandby: Bool = false) -> Database {
    var settings = ConnectionSettings(url: url, applicationName: "vacancy")
    settings.allowsStandby = allowsStandby
    return Database(Pool(settings, size: connections, timeout: .seconds(3600)))
  }
}
