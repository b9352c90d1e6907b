import Foundation
import Postgres
import VacancyDomain
import VacancyStore

/// Builds and publishes grids, on a thread for each of its database's connections. The worker and
/// the nightly batch both use it.
package struct Rebuilder: Sendable {
  package enum Extent: Sendable {
    /// The months that changes have touched, of properties that no other rebuild has.
    case changes
    case everything
  }

  package struct Outcome: Sendable {
    package var properties = 0
    package var rateMonths = 0
    package var roomMonths = 0
    /// The bookings whose guests the nightly batch has erased.
    package var erasedBookings = 0
    package var failures: [(property: String, reason: String)] = []

    static func + (left: Outcome, right: Outcome) -> Outcome {
      Outcome(
        properties: left.properties + right.properties,
        rateMonths: left.rateMonths + right.rateMonths,
        roomMonths: left.roomMonths + right.roomMonths,
        failures: left.failures + right.failures)
    }
  }

  /// A few hundred small properties, or a few large ones, share a transaction: one each would cost
  /// more than the work.
  private static let batchWeight = 200
  /// As many as keep every core busy.
  package static let threads = ProcessInfo.processInfo.activeProcessorCount + 1

  private let database: Database
  private let clock: RulesClock
  private let extent: Extent

  package init(_ database: Database, clock: RulesClock, extent: Extent) {
    self.database = database
    self.clock = clock
    self.extent = extent
  }

  /// Throws only if the database is lost. `progress` is told how many properties are done.
  package func run(_ tasks: [RebuildTask], progress: @escaping @Sendable (Int) -> Void = { _ in })
    throws -> Outcome
  {
    let batches = Self.batches(of: tasks)
    guard batches.count > 1 else { return try batches.first.map(rebuild) ?? Outcome() }
    let shared = SharedWork(batches)
    let group = DispatchGroup()
    for _ in 0..<min(database.pool.size, batches.count) {
      group.enter()
      Thread.detachNewThread {
        while let keys = shared.next() {
          let doneCount = shared.finish(Result { try rebuild(keys) })
          progress(doneCount)
        }
        group.leave()
      }
    }
    group.wait()
    return try shared.outcome.get()
  }

  private static func batches(of tasks: [RebuildTask]) -> [[String]] {
    var batches: [[String]] = []
    var weight = 0
    for task in tasks {
      if batches.isEmpty || weight + task.weight > batchWeight {
        batches.append([])
        weight = 0
      }
      batches[batches.count - 1].append(task.key)
      weight += task.weight
    }
    return batches
  }

  /// A batch that fails is halved until the property at fault stands alone, so that it stops no
  /// other.
  private func rebuild(_ keys: [String]) throws -> Outcome {
    do {
      var outcome = Outcome()
      let count = try database.rebuild(keys, skippingBusy: extent == .changes) { claimed, session in
        let publications = try build(claimed, in: session)
        outcome.rateMonths = publications.map(\.rates.count).reduce(0, +)
        outcome.roomMonths = publications.map(\.rooms.count).reduce(0, +)
        return publications
      }
      outcome.properties = count
      return outcome
    } catch  where !error.isOutage {
      guard keys.count == 1 else {
        let middle = keys.count / 2
        return try rebuild(Array(keys[..<middle])) + rebuild(Array(keys[middle...]))
      }
      try database.session { try $0.noteFailure(of: keys[0], "\(error)") }
      return Outcome(failures: [(keys[0], "\(error)")])
    }
  }

  private func build(_ claimed: [Rebuild], in session: Session) throws -> [Publication] {
    let now = clock.now
    var rateSpans: [MonthSpan] = []
    var roomSpans: [MonthSpan] = []
    let plans = claimed.map { rebuild -> RebuildPlan? in
      guard let property = rebuild.property else { return nil }
      let plan = RebuildPlan(
        horizon: property.clock(at: now).horizonMonths, published: rebuild.publishedMonths,
        change: extent == .changes ? rebuild.change : nil)
      rateSpans += MonthSpan.covering(Grids.monthsRead(toBuild: plan.rateMonths), of: rebuild.key)
      roomSpans += MonthSpan.covering(plan.roomMonths, of: rebuild.key)
      return plan
    }
    let stored = try session.records(rates: rateSpans, rooms: roomSpans).get()
    return zip(claimed, plans).map { rebuild, plan in
      var publication = Publication(key: rebuild.key, months: plan?.horizon)
      guard let property = rebuild.property, let plan else { return publication }
      let records = stored[rebuild.key] ?? StoredMonths()
      publication.rates = RateGrid.build(plan.rateMonths, of: property, from: records)
      publication.rooms = plan.roomMonths.map { month in
        (month, RoomGrid(month, of: property, from: records))
      }
      return publication
    }
  }
}
