/// Logs the start and the end of a run of failures, and not each one.
package struct OutageLog: Sendable {
  private let subject: String
  private let job: String?
  package private(set) var isOngoing = false

  /// The events are named for `subject`. A worker's also say which `job` met them.
  package init(_ subject: String, job: String? = nil) {
    self.subject = subject
    self.job = job
  }

  package mutating func note(_ error: any Error) {
    if !isOngoing { Log.error("\(subject)_failing", ["job": job, "error": "\(error)"]) }
    isOngoing = true
  }

  package mutating func clear() {
    if isOngoing { Log.info("\(subject)_recovered", ["job": job]) }
    isOngoing = false
  }
}
