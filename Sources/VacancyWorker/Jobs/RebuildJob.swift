import Foundation
import Synchronization
import Telemetry
import VacancyStore

extension Job {
  /// Keeps the grids up with the data.
  package static func rebuildGrids(connections: Int = Rebuilder.threads) -> Job {
    let rounds = RebuildRounds()
    return Job(
      "rebuild", every: .milliseconds(200), wokenBy: NotifyTopic.changes, connections: connections,
      round: rounds.run)
  }
}

private final class RebuildRounds: Sendable {
  /// Lets a stream of bookings gather, so that one rebuild serves many and the processor is left to
  /// them.
  private static let pause = Duration.milliseconds(25)
  /// How often it looks for properties that are behind and have no marks.
  private static let sweepInterval = Duration.seconds(2)
  /// A long backlog is taken in rounds of this many properties, so that a signal to stop is seen in
  /// between.
  private static let roundSize = 600

  private let nextSweep = Mutex(ContinuousClock.now)

  func run(_ context: Job.Context) throws -> Job.Next {
    let tasks = try tasks(in: context.database)
    let builtCount = try rebuild(tasks, context)
    guard builtCount > 0 else { return .afterInterval }
    if tasks.count == Self.roundSize { return .atOnce }
    Thread.sleep(forTimeInterval: Self.pause.seconds)
    return .afterInterval
  }

  private func tasks(in database: Database) throws -> [RebuildTask] {
    let marked = try database.session { try $0.tasks(.marked(limit: Self.roundSize)) }
    let isSweepDue = nextSweep.withLock { $0 <= .now }
    guard marked.count < Self.roundSize, isSweepDue else { return marked }
    let behind = try database.session { try $0.tasks(.behind(limit: Self.roundSize)) }
    if behind.count < Self.roundSize { nextSweep.withLock { $0 = .now + Self.sweepInterval } }
    return behind
  }

  /// Returns how many properties it built.
  private func rebuild(_ tasks: [RebuildTask], _ context: Job.Context) throws -> Int {
    let start = ContinuousClock.now
    let outcome = try Rebuilder(context.database, clock: context.clock, extent: .changes).run(tasks)
    for (property, reason) in outcome.failures {
      Log.error("rebuild_failed", ["property": property, "error": reason])
    }
    guard outcome.properties > 0 else { return 0 }
    Log.info(
      "rebuilt",
      [
        "properties": outcome.properties, "rate_months": outcome.rateMonths,
        "room_months": outcome.roomMonths,
        "ms": (ContinuousClock.now - start).milliseconds,
      ])
    return outcome.properties
  }
}
