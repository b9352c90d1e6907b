import Postgres
import Synchronization
import VacancyDomain

/// Zone rules come from PostgreSQL, which follows the system's tzdata, where Foundation keeps an
/// older copy of its own. They are read again each day.
extension Session {
  /// A zone's rules, with the numbers that they were made from.
  private struct Reading {
    let numbers: [Int]
    let rules: ZoneRules
  }

  private static let zones = Memo<ZoneRules?>(capacity: 1000)
  private static let zoneNames = Memo<String?>(capacity: 1000)
  /// Rules that have not changed since the last reading stay the same object, which is how
  /// `isCurrent` tells.
  private static let lastReadings = Mutex<[String: Reading]>([:])

  /// The zone with an IANA name, in any letter case. PostgreSQL would also take offsets such as
  /// `UTC+3`, with the sign reversed; those are not names, and give `nil`.
  package func zone(named name: String) throws -> ZoneRules? {
    // PostgreSQL refuses any text with a NUL.
    guard !name.utf8.contains(0) else { return nil }
    let properName = try Self.zoneNames.value(for: name) {
      try connection.run(
        """
        SELECT min(name) FROM pg_timezone_names
        WHERE lower(name) = lower(\(name)) AND name !~ '^(posix|right/|localtime$|Factory$)'
        """
      ).value(String?.self)
    }
    return try properName.flatMap(storedZone)
  }

  /// Whether rules that were read earlier are still those that today's reading gives.
  package func isCurrent(_ rules: ZoneRules) throws -> Bool {
    try storedZone(named: rules.name) === rules
  }

  /// The zone with a name that `zone(named:)` has given.
  func storedZone(named name: String) throws -> ZoneRules? {
    try Self.zones.value(for: name) { try readZone(named: name) }
  }

  /// Asks the database, whatever has been read before.
  func readZone(named name: String) throws -> ZoneRules? {
    let rows = try connection.run("SELECT * FROM zone_periods(\(name))").map {
      try $0.decode((Int, Int).self)
    }
    guard !rows.isEmpty else { return nil }
    let numbers = rows.flatMap { start, offset in [start, offset] }
    return Self.lastReadings.withLock { readings in
      if let last = readings[name], last.numbers == numbers { return last.rules }
      let periods = rows.map { start, offset in ZoneRules.Period(start: start, offset: offset) }
      let rules = ZoneRules(name: name, periods: periods)
      readings[name] = Reading(numbers: numbers, rules: rules)
      return rules
    }
  }
}
