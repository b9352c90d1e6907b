import Foundation
import Telemetry
import VacancyDomain
import VacancyStore

/// Grids in memory carry their property's time-zone rules, for as long as its rates stay the same.
/// This drops them when the database's rules have changed.
package struct ZoneWatcher: Sendable {
  /// The store reads each zone once a day, so the other rounds ask the database nothing.
  private static let interval = Duration.seconds(600)

  private let database: Database
  private let cache: GridCache

  package init(_ database: Database, cache: GridCache) {
    self.database = database
    self.cache = cache
  }

  /// Watches for as long as the process lasts. `onChange` is called once the cache has been
  /// emptied.
  package func start(onChange: @escaping @Sendable () -> Void) {
    let thread = Thread {
      var failures = OutageLog("zones")
      while true {
        Thread.sleep(forTimeInterval: Self.interval.seconds)
        do {
          if try dropGridsIfRulesChanged() { onChange() }
          failures.clear()
        } catch {
          failures.note(error)
        }
      }
    }
    thread.name = "zones"
    thread.start()
  }

  /// Returns whether it dropped them.
  func dropGridsIfRulesChanged() throws -> Bool {
    for rules in cache.zones {
      if try database.session({ try $0.isCurrent(rules) }) { continue }
      Log.info("zone_rules_changed", ["zone": rules.name])
      cache.removeAll()
      return true
    }
    return false
  }
}
