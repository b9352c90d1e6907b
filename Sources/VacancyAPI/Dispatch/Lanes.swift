import Foundation
import HTTPServer
import VacancyStore

/// Where a route's handler runs. On every lane but `eventLoop` it may block, and use
/// `call.database`.
enum RouteLane: Sendable {
  /// Nowhere but on the request's own thread. The handler must never block, and the route must be
  /// open to anyone.
  case eventLoop
  /// Pricing for guests. It gives way to the event loops and to bookings.
  case shopping
  /// Slow reads for guests and channels, such as a search or a feed.
  case searches
  /// Quick reads of bookings, and getting their writes ready for the queue.
  case bookings
  /// The desk's and the admin's other work, such as reports and small edits. A statement may take a
  /// minute.
  case admin
  /// Files, one at a time, with no limit on a statement's time.
  case imports
  /// Signing in, and whatever else hashes a password.
  case passwords
  case health
}

/// The threads for work that blocks or takes long, and the connections that each kind of work has
/// to itself.
struct Lanes {
  static let cores = ProcessInfo.processInfo.activeProcessorCount

  /// The dearest pricing that `shopping` takes, and `costly`.
  static let maxShoppingCost = Duration.milliseconds(5)
  private static let maxCostlyCost = Duration.milliseconds(50)

  /// Month views that are not cached, quotes and dry runs, and loading the grids for those of any
  /// cost.
  let shopping = Lane(
    "shopping", threads: cores + 3, capacity: 256, longestWait: .seconds(2),
    maxPerSubject: cores + 1,
    maxPerClient: cores + 2, niceness: 5)
  /// Work is not interrupted once it has a thread. So dearer pricing has lanes of its own, which
  /// give way to cheaper.
  let costly = dearLane("costly", niceness: 8)
  let costliest = dearLane("costliest", niceness: 11)
  /// Cached month views that have gone out of date, so that a flood of others cannot take away
  /// those in steady use. One write outdates all of a property's at once, so the queue is long, and
  /// it is the wait that bounds it.
  let refreshes = Lane("refreshes", threads: 2, capacity: 4096, longestWait: .seconds(2))
  /// A client may have one thread more than the cores, since each search first waits for the list
  /// of properties.
  let searches = Lane(
    "searches", threads: cores + 2, capacity: 64, longestWait: .seconds(5), maxPerClient: cores + 1,
    niceness: 8)
  /// Keys, reads of bookings, and getting writes ready.
  let bookings = Lane(
    "bookings", threads: 5, capacity: 1024, longestWait: .seconds(10), maxPerSubject: 3)
  /// The rounds of booking writes. A property has one at a time, here or in `lockWaits`.
  let writes = Lane("writes", threads: 5, capacity: 4096, longestWait: .seconds(10))
  /// Booking writes that found their property locked, so that their waiting holds up no other
  /// property's.
  let lockWaits = Lane("lock-waits", threads: 2, capacity: 4096, longestWait: .seconds(10))
  let admin = Lane(
    "admin", threads: 4, capacity: 256, longestWait: .seconds(30), maxPerSubject: 2, niceness: 5)
  let imports = Lane("imports", threads: 1, capacity: 32, longestWait: .seconds(60), niceness: 5)
  /// A hash takes 32 MiB, so the threads bound the memory too.
  let passwords = Lane(
    "passwords", threads: 2, capacity: 64, longestWait: .seconds(15), niceness: 5)
  let health = Lane("health", threads: 2, capacity: 64, longestWait: .seconds(5))

  var all: [Lane] {
    [
      shopping, costly, costliest, refreshes, searches, bookings, writes, lockWaits, admin, imports,
      passwords, health,
    ]
  }

  func pricing(costing cost: Duration) -> Lane {
    if cost <= Self.maxShoppingCost { return shopping }
    return cost <= Self.maxCostlyCost ? costly : costliest
  }

  /// It has one thread more than any one property or client can take.
  private static func dearLane(_ name: String, niceness: Int32) -> Lane {
    Lane(
      name, threads: cores + 1, capacity: 128, longestWait: .seconds(5), maxPerSubject: cores,
      maxPerClient: cores,
      niceness: niceness)
  }
}

extension Service {
  /// The threads of a route's lane, or `nil` for the event loop.
  func threads(of lane: RouteLane) -> Lane? {
    switch lane {
    case .eventLoop: nil
    case .shopping: lanes.shopping
    case .searches: lanes.searches
    case .bookings: lanes.bookings
    case .admin: lanes.admin
    case .imports: lanes.imports
    case .passwords: lanes.passwords
    case .health: lanes.health
    }
  }

  func database(of lane: RouteLane) -> Database {
    switch lane {
    case .eventLoop, .shopping, .searches: databases.shopping
    case .bookings, .passwords, .health: databases.bookings
    case .admin: databases.admin
    case .imports: databases.imports
    }
  }
}
