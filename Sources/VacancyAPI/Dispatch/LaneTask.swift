import Dispatch
import HTTPServer
import Synchronization

/// Runs one request's `async` handler on the threads of its lane. So the handler may block, as all
/// work on a lane may, and while it awaits it holds no thread.
final class LaneTask: TaskExecutor {
  private enum Next {
    case queuesOnLane
    /// A thread is waking the task, and will run it.
    case awaited
    case ready(UnownedJob)
  }

  private let lane: Lane
  private let share: Share
  private let next = Mutex(Next.queuesOnLane)

  init(on lane: Lane, for share: Share) {
    self.lane = lane
    self.share = share
  }

  /// Runs `work` on this thread until it first has to wait.
  func start(_ work: @escaping @Sendable () async -> Void) {
    runHere { Task(executorPreference: self, operation: work) }
  }

  /// Runs the task that `wake` resumes on this thread, which spares a hand-over to another. A task
  /// that had not yet begun to wait just carries on where it is.
  func runHere(after wake: () -> Void) {
    next.withLock { $0 = .awaited }
    wake()
    let woken = next.withLock { exchange(&$0, with: .queuesOnLane) }
    if case .ready(let job) = woken { run(job) }
  }

  func enqueue(_ job: consuming ExecutorJob) {
    let job = UnownedJob(job)
    let isAwaited = next.withLock { next in
      guard case .awaited = next else { return false }
      next = .ready(job)
      return true
    }
    if isAwaited { return }
    lane.submit(for: share) {
      self.run(job)
    } orElse: {
      // The handler may have written something, so it must finish however full the lane is.
      DispatchQueue.global().async { self.run(job) }
    }
  }

  private func run(_ job: UnownedJob) { job.runSynchronously(on: asUnownedTaskExecutor()) }
}
