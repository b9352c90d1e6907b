import Foundation
import Telemetry

/// Tells sleeping threads that it is time to stop.
///
/// Unchecked because `condition` guards `raised`.
final class StopSignal: @unchecked Sendable {
  private let condition = NSCondition()
  private var raised = false

  var isRaised: Bool { condition.withLock { raised } }

  func raise() {
    condition.withLock { raised = true }
    condition.broadcast()
  }

  func wait(upTo limit: Duration?) {
    let deadline = limit.map { Date(timeIntervalSinceNow: $0.seconds) }
    condition.withLock {
      while !raised {
        guard let deadline else {
          condition.wait()
          continue
        }
        if !condition.wait(until: deadline) { return }
      }
    }
  }
}
