import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

extension Job {
  /// Keeps room plans up with the bookings. No notice wakes it, so that a stream of bookings
  /// gathers and one round serves many.
  package static func arrangeRooms() -> Job {
    let rounds = ArrangingRounds()
    return Job("rooms", every: .milliseconds(400), round: rounds.run)
  }
}

private final class ArrangingRounds: Sendable {
  /// How long a property is left alone after it has failed.
  private static let rest = Duration.seconds(10)

  /// After a round a property rests ten times as long as that took, up to this. So a stream of
  /// bookings keeps most of the processor, and the plan still follows within two seconds.
  private static let longestPause = Duration.milliseconds(800)

  private let restsUntil = Mutex<[String: ContinuousClock.Instant]>([:])

  func run(_ context: Job.Context) throws -> Job.Next {
    let keys = try context.database.session { try $0.propertiesToArrange(at: context.clock.now) }
    let resting = restsUntil.withLock { rests in
      rests = rests.filter { $0.value > .now }
      return Set(rests.keys)
    }
    // In another order than any other worker, which would otherwise do the same work twice.
    for key in keys.shuffled() where !resting.contains(key) && !context.isStopping {
      do {
        try arrange(key, context)
      } catch  where !error.isOutage {
        Log.error("arranging_failed", ["property": key, "error": "\(error)"])
        restsUntil.withLock { $0[key] = .now + Self.rest }
      }
    }
    return .afterInterval
  }

  private func arrange(_ key: String, _ context: Job.Context) throws {
    let start = ContinuousClock.now
    let count = try context.database.arrangeRooms(of: key, at: context.clock.now)
    let elapsed = ContinuousClock.now - start
    restsUntil.withLock { $0[key] = .now + min(elapsed * 10, Self.longestPause) }
    guard count > 0 else { return }
    Log.info("rooms_arranged", ["property": key, "stays": count, "ms": elapsed.milliseconds])
  }
}
