import Foundation
import Telemetry

/// A few threads for work that blocks or takes long, behind a fair queue. Each kind of work has a
/// lane of its own, so that a flood of one starves no other.
///
/// Unchecked because `condition` guards all that changes.
package final class Lane: @unchecked Sendable {
  private struct Job {
    let share: Share
    let cost: Duration
    let queuedAt: Uptime
    let work: @Sendable () -> Void
    let refuse: @Sendable () -> Void
  }

  /// Stands in for the cost of work that cannot be told beforehand. What it takes beyond that is
  /// paid for afterwards.
  package static let usualCost = Duration.microseconds(200)

  package let name: String
  private let maxPerSubject: Int
  private let maxPerClient: Int
  private let longestWait: Duration
  private let condition = NSCondition()
  private var queue: FairQueue<Job>
  private var runningForSubject = Counts<Int?>()
  private var runningForClient = Counts<Int>()

  /// Only so many of one subject's or one client's jobs run at once, so that those which take long
  /// leave threads free. The threads last as long as the process. With `niceness` they yield the
  /// processor to the others.
  package init(
    _ name: String, threads: Int, capacity: Int, longestWait: Duration, maxPerSubject: Int = .max,
    maxPerClient: Int = .max, niceness: Int32 = 0
  ) {
    self.name = name
    self.longestWait = longestWait
    self.maxPerSubject = maxPerSubject
    self.maxPerClient = maxPerClient
    queue = FairQueue(capacity: capacity)
    for _ in 0..<threads {
      let thread = Thread { [self] in
        // On Linux this sets the calling thread's priority alone.
        if niceness != 0 { nice(niceness) }
        while true { runNext() }
      }
      thread.name = name
      thread.start()
    }
  }

  package var waitingCount: Int { condition.withLock { queue.count } }

  /// Calls either `work` or `refuse`, once. `cost` is the time that the work is expected to take.
  ///
  /// Work is refused if an earlier job of its share has waited too long, or if the queue is full
  /// and its share has the greatest backlog. That can also happen later, on the thread of whoever
  /// takes its place.
  package func submit(
    for share: Share = .common, cost: Duration = Lane.usualCost,
    _ work: @escaping @Sendable () -> Void,
    orElse refuse: @escaping @Sendable () -> Void
  ) {
    let job = Job(share: share, cost: cost, queuedAt: .now, work: work, refuse: refuse)
    let refused: Job? = condition.withLock {
      if let oldest = queue.first(of: share), job.queuedAt - oldest.queuedAt >= longestWait {
        return job
      }
      return queue.add(job, for: share, cost: cost)
    }
    condition.signal()
    refused?.refuse()
  }

  /// A thread that finishes a job comes straight back. That may free two jobs, one of its subject
  /// and one of its client, so it also wakes another thread while any are waiting.
  private func runNext() {
    let (job, hasMore) = condition.withLock {
      while true {
        if let job = queue.take(where: hasThreadToSpare) {
          countRunning(1, for: job.share)
          return (job, queue.count > 0)
        }
        condition.wait()
      }
    }
    if hasMore { condition.signal() }
    let startedAt = Uptime.now
    job.work()
    let overrun = Uptime.now - startedAt - job.cost
    condition.withLock {
      countRunning(-1, for: job.share)
      queue.finish(job.share, overrun: overrun)
    }
  }

  private func hasThreadToSpare(for job: Job) -> Bool {
    if runningForClient[job.share.client] >= maxPerClient { return false }
    return job.share.subject == nil || runningForSubject[job.share.subject] < maxPerSubject
  }

  private func countRunning(_ change: Int, for share: Share) {
    runningForSubject.add(change, to: share.subject)
    runningForClient.add(change, to: share.client)
  }
}
