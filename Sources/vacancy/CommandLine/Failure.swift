import Foundation
import Postgres
import VacancyAPI
import VacancyDomain
import VacancyJSON
import VacancyStore

/// How an error ends the program: a message, an exit status and, under `--json`, an object.
struct Failure {
  let error: any Error
  let command: Command?

  func exit(wantsJSON: Bool) -> Never {
    Terminal.progress("")
    if !(error is ReportedFailure) {
      let message = message
      Terminal.say("vacancy: \(message)")
      if wantsJSON { Terminal.show(json: json(detail: message)) }
    }
    if error is UsageError {
      let helpCommand = ["vacancy"] + (command?.words ?? []) + ["--help"]
      Terminal.say("See `\(helpCommand.joined(separator: " "))`.")
    }
    Foundation.exit(kind.rawValue)
  }

  /// Each is its exit status.
  private enum Kind: Int32 {
    case refusal = 1
    case usage = 2
    case database = 3
  }

  private var kind: Kind {
    switch error {
    case is UsageError: .usage
    case is PostgresError, is SchemaError, is LocalClusterError: .database
    case let reported as ReportedFailure where reported.isOfDatabase: .database
    default: .refusal
    }
  }

  private var message: String {
    switch error {
    case let error as PostgresError:
      let isUnreachable = error.kind == .unreachable
      let summary = isUnreachable ? "The database is unreachable" : "The database failed"
      return "\(summary): \(error.description.printable)"
    case let error as UnknownProperty:
      let known = try? Environment.database(connections: 1).session { try $0.propertyKeys() }
      let hint = suggestion(for: error.code, among: known ?? [])
      return "\(error) \(hint ?? "`vacancy properties` lists them.")"
    case let advised as AdvisedFailure:
      return advised.message
    default:
      return "\(error)"
    }
  }

  private func json(detail: String) -> [UInt8] {
    let cause = (error as? AdvisedFailure)?.cause ?? error
    return JSONWriter.object { json in
      switch kind {
      case .usage: json.put("code", "usage")
      case .database: json.put("code", "database_unavailable")
      case .refusal: if !json.putCode(ofRefusal: cause) { json.put("code", "failed") }
      }
      json.put("detail", detail)
    }
  }
}

/// The command line or the environment is wrong. The exit status is 2.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String, hint: String? = nil) {
    self.description = hint.map { "\(description) \($0)" } ?? description
  }
}

/// A refusal in the terminal's own words, which say what to type next. The exit status is 1.
struct AdvisedFailure: Error {
  let cause: any Error
  let message: String
}

/// A command's own output has already said what is wrong. The exit status is 1, or for the
/// database 3.
struct ReportedFailure: Error {
  var isOfDatabase = false
}
