import Foundation
import VacancyDomain
import VacancyJSON

/// Results go to standard output, and all else to standard error. Callers make users' text
/// `printable`.
enum Terminal {
  static var showsProgress: Bool { isatty(STDERR_FILENO) == 1 }
  private static let isScreen = isatty(STDOUT_FILENO) == 1
  private static let showsStyles = isScreen && Environment["NO_COLOR"] == nil

  /// Writes a line of results.
  static func show(_ line: String) { write(Array((line + "\n").utf8)) }

  static func show(json: [UInt8]) { write(file: Array((JSONWriter.indented(json) + "\n").utf8)) }

  /// Writes whole lines of a file that holds users' text: exactly to a pipe or a file, and made
  /// printable to a screen.
  static func write(file bytes: [UInt8]) {
    guard isScreen else { return write(bytes) }
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    write(
      Array(
        lines.map { String(decoding: $0, as: UTF8.self).printable }.joined(separator: "\n").utf8))
  }

  /// Writes results as they are. A reader that has gone, as `head` does, ends the program quietly.
  static func write(_ bytes: [UInt8]) {
    do {
      try FileHandle.standardOutput.write(contentsOf: bytes)
    } catch {
      let code = ((error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError)?.code
      if code == Int(EPIPE) { exit(0) }
      say("vacancy: cannot write the output: \(error.localizedDescription)")
      exit(1)
    }
  }

  /// Writes a line of progress, a warning or an error.
  static func say(_ line: String) { say(raw: line + "\n") }

  /// Writes over the last progress line, on a terminal only. An empty text clears it.
  static func progress(_ text: String) { if showsProgress { say(raw: "\r\u{1B}[K" + text) } }

  private static func say(raw text: String) {
    try? FileHandle.standardError.write(contentsOf: Array(text.utf8))
  }

  static func bold(_ text: String) -> String { showsStyles ? "\u{1B}[1m\(text)\u{1B}[0m" : text }
  static func dim(_ text: String) -> String { showsStyles ? "\u{1B}[2m\(text)\u{1B}[0m" : text }
}
