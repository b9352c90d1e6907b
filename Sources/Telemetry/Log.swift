import Foundation

/// Writes one line of JSON to standard error for each event. Callers pass no secrets and no guest
/// data.
package enum Log {
  package static func info(
    _ event: String, _ fields: KeyValuePairs<String, (any CustomStringConvertible)?> = [:]
  ) {
    write("info", event, fields)
  }

  package static func error(
    _ event: String, _ fields: KeyValuePairs<String, (any CustomStringConvertible)?> = [:]
  ) {
    write("error", event, fields)
  }

  private static func write(
    _ level: String, _ event: String,
    _ fields: KeyValuePairs<String, (any CustomStringConvertible)?>
  ) {
    let time = Date.now.formatted(Date.ISO8601FormatStyle(includingFractionalSeconds: true))
    var line = #"{"time":"\#(time)","level":"\#(level)","event":"\#(event)""#
    for case (let name, let value?) in fields { line += #","\#(name)":\#(json(value))"# }
    // One write for a line, so that threads do not mix theirs. A closed log must not stop the work.
    try? FileHandle.standardError.write(contentsOf: Data((line + "}\n").utf8))
  }

  /// A number as it is, and anything else as a string.
  private static func json(_ value: any CustomStringConvertible) -> String {
    if value is Int || value is Double { return value.description }
    guard let encoded = try? encoder.encode(value.description) else { return "null" }
    return String(decoding: encoded, as: UTF8.self)
  }

  private static let encoder = {
    let encoder = JSONEncoder()
    encoder.outputFormatting = .withoutEscapingSlashes
    return encoder
  }()
}

extension Duration {
  /// To the microsecond.
  package var milliseconds: Double { (self / .microseconds(1)).rounded() / 1000 }
  package var seconds: Double { self / .seconds(1) }
}
