import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyDomain
import VacancyStore
import VacancyWorker

/// The batch, and then a backup, once for each night. Each is due until it has succeeded, so a
/// night that was missed is made up.
final class NightlyRounds: Sendable {
  /// When a chore may next be looked at.
  private struct Pause {
    var until = ContinuousClock.now
    var failures = 0
  }

  private static let maxRetrySeconds = 900
  private static let idlePause = Duration.seconds(60)

  private let time: LocalTime
  private let folder: BackupFolder
  private let nightsKept: Int
  private let secretKeys: [String]
  private let pauses = Mutex<[Chore: Pause]>([:])

  init(at time: LocalTime, folder: BackupFolder, nightsKept: Int, secretKeys: [String]) {
    self.time = time
    self.folder = folder
    self.nightsKept = nightsKept
    self.secretKeys = secretKeys
  }

  func job(connections: Int) -> Job {
    Job("nightly", every: .seconds(1), connections: connections) { [self] context in
      // In this order, so that the backup does not hold the guests whom the batch erases.
      attempt(.batch, context, runBatch)
      attempt(.backup, context, backUp)
      return .afterInterval
    }
  }

  /// The latest time at which the machine's clock showed `time`, or passed it as summer time began.
  private var lastNight: Instant {
    var shown = tm()
    var now = Instant.real.seconds
    localtime_r(&now, &shown)
    let hasCome = Int(shown.tm_hour * 60 + shown.tm_min) >= time.minutes
    if !hasCome { shown.tm_mday -= 1 }
    (shown.tm_hour, shown.tm_min, shown.tm_sec) = (0, Int32(time.minutes), 0)
    shown.tm_isdst = -1
    let night = mktime(&shown)
    // In an hour that comes twice, or not at all, `mktime` may choose a time that is still ahead.
    return Instant(seconds: night <= now ? night : night - 86_400)
  }

  private func runBatch(_ context: Job.Context) throws {
    let last = try context.database.session { try $0.record(of: .batch) }.succeededAt
    if let last, last >= lastNight { return }
    let start = ContinuousClock.now
    let outcome = try context.database.recompute(clock: context.clock)
    for (property, reason) in outcome.failures {
      Log.error("rebuild_failed", ["property": property, "error": reason])
    }
    Log.info(
      "recomputed",
      [
        "properties": outcome.properties, "erased": outcome.erasedBookings,
        "ms": (ContinuousClock.now - start).milliseconds,
      ])
  }

  private func backUp(_ context: Job.Context) throws {
    if let last = folder.backups(.nightly).last, last.madeAt >= lastNight { return }
    // After a loss, backups of the empty database would push out those that are needed.
    guard try context.database.session({ try $0.holdsData() }) else { return }
    try folder.add(.nightly, of: context.database, secretKeys: secretKeys, keeping: nightsKept) {
      context.isStopping
    }
    try context.database.session { try $0.noteSuccess(of: .backup) }
  }

  /// A chore that fails is tried again after 2 seconds, doubling, and holds up no other.
  private func attempt(_ chore: Chore, _ context: Job.Context, _ work: (Job.Context) throws -> Void)
  {
    var pause = pauses.withLock { $0[chore] ?? Pause() }
    guard pause.until <= .now, !context.isStopping else { return }
    do {
      try work(context)
      pause = Pause(until: .now + Self.idlePause)
    } catch is CancellationError {
      return
    } catch {
      Log.error("\(chore.rawValue)_failed", ["error": "\(error)"])
      if !error.isOutage {
        try? context.database.session { try $0.noteFailure(of: chore, "\(error)") }
      }
      pause.failures += 1
      let doubledSeconds = 1 << min(pause.failures, 10)
      pause.until = .now + .seconds(min(doubledSeconds, Self.maxRetrySeconds))
    }
    pauses.withLock { $0[chore] = pause }
  }
}
