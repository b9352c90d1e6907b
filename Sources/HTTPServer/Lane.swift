import Foundation
import Telemetry

/// A few threads for work that blocks or takes long, behind a bounded queue. Each kind of work has a lane of its own,
/// so that a flood of one starves no other.
///
/// Unchecked because `condition` guards all that changes.
package final class Lane: @unchecked Sendable {
  private struct Job {
    let key: String?
    let queuedAt: Uptime
    let work: @Sendable () -> Void
  }

  private let capacity: Int
  private let maxPerKey: Int
  private let longestWait: Duration
  private let condition = NSCondition()
  private var queue: [Job] = []
  /// How many jobs with each key are running.
  private var running: [String: Int] = [:]

  /// At most `maxPerKey` jobs with one key run at once, so that jobs which wait on the same lock leave threads free.
  /// The threads last as long as the process. With `niceness` they yield the processor to the others.
  package init(
    _ name: String, threads: Int, capacity: Int, longestWait: Duration, maxPerKey: Int = .max, niceness: Int32 = 0
  ) {
    self.capacity = capacity
    self.longestWait = longestWait
    self.maxPerKey = maxPerKey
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

  /// Returns false, and drops the work, if the queue is full or its oldest job of this key has waited too long.
  package func submit(key: String? = nil, _ work: @escaping @Sendable () -> Void) -> Bool {
    let now = Uptime.now
    let isTaken = condition.withLock {
      let oldest = queue.first { $0.key == key }?.queuedAt ?? now
      guard queue.count < capacity, now - oldest < longestWait else { return false }
      queue.append(Job(key: key, queuedAt: now, work: work))
      return true
    }
    if isTaken { condition.signal() }
    return isTaken
  }

  /// A thread that finishes a job comes straight back, so a job held up by its key needs no signal.
  private func runNext() {
    let job = condition.withLock {
      while true {
        if let job = takeRunnableJob() { return job }
        condition.wait()
      }
    }
    job.work()
    guard let key = job.key else { return }
    condition.withLock {
      let stillRunning = running[key, default: 0] - 1
      running[key] = stillRunning > 0 ? stillRunning : nil
    }
  }

  /// The oldest job whose key is below its limit. Call it with the lock held.
  private func takeRunnableJob() -> Job? {
    let index = queue.firstIndex { job in
      guard let key = job.key else { return true }
      return running[key, default: 0] < maxPerKey
    }
    guard let index else { return nil }
    let job = queue.remove(at: index)
    if let key = job.key { running[key, default: 0] += 1 }
    return job
  }
}
