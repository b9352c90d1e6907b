import Foundation
import Postgres
import VacancyDomain

/// A dictionary that threads share, and that starts afresh when it is full.
///
/// Unchecked because `lock` guards `entries`.
final class Memo<Value: Sendable>: @unchecked Sendable {
  private let lock = NSLock()
  private let capacity: Int
  private var entries: [String: Value] = [:]

  init(capacity: Int) { self.capacity = capacity }

  func value(for key: String, make: () throws -> Value) rethrows -> Value {
    if let known = lock.withLock({ entries[key] }) { return known }
    let value = try make()
    lock.withLock {
      if entries.count >= capacity { entries = [:] }
      entries[key] = value
    }
    return value
  }
}

/// Zone rules come from PostgreSQL, which follows the system's tzdata, where Foundation keeps an older copy of its own.
extension Session {
  private static let zones = Memo<ZoneRules?>(capacity: 1000)
  private static let zoneNames = Memo<String?>(capacity: 1000)

  /// The zone with an IANA name, in any letter case. PostgreSQL would also take offsets such as `UTC+3`, with the
  /// sign reversed; those are not names, and give `nil`.
  package func zone(named name: String) throws -> ZoneRules? {
    let proper = try Self.zoneNames.value(for: name) {
      try connection.run(
        """
        SELECT min(name) FROM pg_timezone_names
        WHERE lower(name) = lower(\(name)) AND name !~ '^(posix|right/|localtime$|Factory$)'
        """
      ).value(String?.self)
    }
    return try proper.flatMap(storedZone)
  }

  func storedZone(named name: String) throws -> ZoneRules? {
    try Self.zones.value(for: name) {
      let periods = try connection.run("SELECT * FROM zone_periods(\(name))").map { row in
        let (start, offset) = try row.decode((Int, Int).self)
        return ZoneRules.Period(start: start, offset: offset)
      }
      return periods.isEmpty ? nil : ZoneRules(name: name, periods: periods)
    }
  }
}
