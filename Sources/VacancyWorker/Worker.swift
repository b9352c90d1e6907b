import Foundation
import Postgres
import Synchronization
import Telemetry
import VacancyStore

/// Runs a list of jobs, each on a thread of its own.
package final class Worker: Sendable {
  /// The longest pause after a round that failed.
  private static let maxRetryDelay = Duration.seconds(1)

  private let jobs: [Job]
  private let settings: ConnectionSettings
  private let clock: RulesClock
  private let stopSignal = StopSignal()
  /// An outage is logged once for all jobs. It lasts until the last of those that met it has
  /// recovered.
  private let outage = Mutex((log: OutageLog("database"), jobs: Set<String>()))

  package init(_ jobs: [Job], databaseURL: String, clock: RulesClock) {
    var settings = ConnectionSettings(url: databaseURL, applicationName: "vacancy worker")
    settings.timeout = .seconds(60)
    self.jobs = jobs
    self.settings = settings
    self.clock = clock
  }

  /// Makes `run` return once each job has finished its round.
  package func stop() { stopSignal.raise() }

  /// The program's version and commit are for the log.
  package func run(version: String, commit: String?) {
    let running = DispatchGroup()
    for job in jobs {
      running.enter()
      let thread = Thread { [self] in
        run(job)
        running.leave()
      }
      thread.name = job.name
      thread.start()
    }
    Log.info("worker_started", ["version": version, "commit": commit])
    running.wait()
    Log.info("worker_stopped")
  }

  var isStopping: Bool { stopSignal.isRaised }

  /// Lets the time pass, unless the worker is told to stop first.
  func sleep(for duration: Duration?) { stopSignal.wait(upTo: duration) }

  private func run(_ job: Job) {
    let context = Job.Context(
      database: Database(Pool(settings, size: job.connections)), clock: clock, worker: self)
    let listener = job.topic.map { Listener(settings, channel: $0) }
    var failures = OutageLog("job", job: job.name)
    // Listening starts before the first round, so that no change falls between the two.
    _ = listener?.wait(upTo: .zero)
    while !isStopping {
      var pause = job.interval
      do {
        if try job.round(context) == .atOnce { pause = .zero }
        clearOutage(for: job)
        failures.clear()
      } catch {
        if error.isOutage { noteOutage(error, for: job) } else { failures.note(error) }
        pause = min(pause, Self.maxRetryDelay)
      }
      if let listener { wait(for: listener, upTo: pause) } else { sleep(for: pause) }
    }
  }

  private func noteOutage(_ error: any Error, for job: Job) {
    outage.withLock { outage in
      outage.jobs.insert(job.name)
      outage.log.note(error)
    }
  }

  private func clearOutage(for job: Job) {
    outage.withLock { outage in
      outage.jobs.remove(job.name)
      if outage.jobs.isEmpty { outage.log.clear() }
    }
  }

  /// A listener cannot be interrupted, so it is given a long pause in short pieces.
  private func wait(for listener: Listener, upTo pause: Duration) {
    let end = ContinuousClock.now + pause
    repeat {
      let piece = min(max(.zero, end - .now), .milliseconds(250))
      if !listener.wait(upTo: piece).isEmpty { return }
    } while .now < end && !isStopping
  }
}
