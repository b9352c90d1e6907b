import Foundation
import Telemetry
import VacancyDomain
import VacancyStore

/// Runs the jobs that writes have queued.
struct Outbox: LeasedWork {
  static let jobs: [any RunnableJob.Type] = [
    CardSessionJob.self, CardRefundJob.self,
    BookingMail.self, HotelAlert.self, ReminderRound.self, OversoldCheck.self, FailureCheck.self,
    StaffMail.self,
  ]

  static let name = "outbox"
  static let topic = NotifyTopic.outbox
  static let listeningKinds = Array(Set(jobs.map { $0.via }))

  /// The most jobs at once in one worker, and of one group. Mail servers allow a client few calls.
  private static let maxRunning = 200
  private static let maxRunningInGroup = 4
  private static let maxRetrySeconds = 900

  let tools: WorkerTools

  static func lease(of claim: ClaimedJob) -> JobLease { claim.lease }

  func claim(beside running: [ClaimedJob], seconds: Int, in session: Session) throws -> [ClaimedJob]
  {
    let now = tools.clock.now
    var claims: [ClaimedJob] = []
    for group in try session.dueJobGroups(of: Self.jobs.map { $0.kind }, byRules: now) {
      let freeInGroup = Self.maxRunningInGroup - running.count { $0.group == group }
      let free = min(freeInGroup, Self.maxRunning - running.count - claims.count)
      guard free > 0 else { continue }
      claims += try session.claimJobs(of: group, limit: free, seconds: seconds, byRules: now)
    }
    return claims
  }

  func renew(_ leases: [JobLease], seconds: Int, in session: Session) throws -> Set<JobLease> {
    try session.renew(leases, seconds: seconds)
  }

  func perform(_ claim: ClaimedJob) async {
    guard let type = Self.jobs.first(where: { $0.kind == claim.lease.kind }) else { return }
    let run = JobRun(claim, via: type.via, tools: tools)
    let job = try? JSONDecoder().decode(type, from: Data(claim.arguments.utf8))
    do {
      let outcome = try await outcome(of: job, in: run)
      try await tools.quickLane.run { try store(outcome, of: job, in: run) }
      if case .failed = outcome {
        Log.error("outbox_job_failed", ["property": run.property, "kind": type.kind])
      }
    } catch  where !error.interruptsTurn {
      Log.error("outbox_job_not_saved", ["property": run.property, "kind": type.kind])
    } catch {
      return
    }
  }

  /// Throws only if the run is interrupted.
  private func outcome(of job: (any RunnableJob)?, in run: JobRun) async throws -> JobOutcome {
    guard let job else { return .failed }
    do {
      return try await job.run(run)
    } catch  where !error.interruptsTurn {
      let claim = run.claim
      let patience = type(of: job).patience
      let isOrphaned = error is NoConnection && patience != nil
      let failingFor = claim.claimedAt - (claim.failingSince ?? claim.claimedAt)
      let isOutOfPatience = patience.map { failingFor >= $0 } ?? false
      let isRefused = (error as? JobRefused)?.isFinal == true
      if isOrphaned || isOutOfPatience || isRefused { return .failed }
      // An error's own words could hold anything, so only its type is logged.
      if claim.failures == 0 {
        Log.info(
          "outbox_job_retried",
          ["property": run.property, "kind": claim.lease.kind, "error": "\(type(of: error))"])
      }
      let pause = backoff(afterFailures: claim.failures + 1, limit: Self.maxRetrySeconds)
      return .retry(afterSeconds: max(pause, error.askedWaitSeconds))
    }
  }

  private func store(_ outcome: JobOutcome, of job: (any RunnableJob)?, in run: JobRun) throws {
    try tools.database.write { session in
      if case .failed = outcome {
        try session.require(run.claim.lease)
        try job?.giveUp(at: run.property, in: session)
      }
      // Whoever changes a connection also locks it before its jobs.
      if let call = run.lastCall {
        session.noteCall(through: call.connection, failure: call.failure)
      }
      session.end(run.claim.lease, with: outcome)
    }
  }
}
