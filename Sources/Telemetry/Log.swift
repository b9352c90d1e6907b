import Foundation

/// Writes one line of JSON to standard error for each event. Callers pass no secrets and no guest data.
package enum Log {
  package static func info(_ event: String, _ fields: KeyValuePairs<String, (any CustomStringConvertible)?> = [:]) {
    write("info", event, fields)
  }

  package static func error(_ event: String, _ fields: KeyValuePairs<String, (any CustomStringConvertible)?> = [:]) {
    write("error", event, fields)
  }

  private static func write(
    _ level: String, _ event: String, _ fields: KeyValuePairs<String, (any CustomStringConvertible)?>
  ) {
    let time = Date.now.formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true))
    var line = #"{"time":"\#(time)","level":"\#(level)","event":"\#(event)""#
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    for case (let name, let value?) in fields {
      let isNumber = value is Int || value is Double
      let text = isNumber ? Data(value.description.utf8) : (try? encoder.encode(value.description)) ?? Data("null".utf8)
      line += #","\#(name)":\#(String(decoding: text, as: UTF8.self))"#
    }
    // One write for a line, so that threads do not mix theirs. A closed log must not stop the work.
    try? FileHandle.standardError.write(contentsOf: Data((line + "}\n").utf8))
  }
}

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

extension Duration {
  /// To the microsecond.
  package var milliseconds: Double { (self / .microseconds(1)).rounded() / 1000 }
  package var seconds: Double { self / .seconds(1) }
}
