import Foundation
import Postgres
import VacancyDomain
import VacancyShopping
import VacancyStore

@main
enum Program {
  static let version = "1.0.0"

  static func main() {
    // A closed socket or pipe is an error where it is written, not the end of the process.
    signal(SIGPIPE, SIG_IGN)
    let words = Array(CommandLine.arguments.dropFirst())
    let command = Command.all.first { words.starts(with: $0.name.split(separator: " ").map(String.init)) }
    do {
      if let command { try run(command, words) } else { try answer(words) }
    } catch {
      Terminal.progress("")
      if !(error is ReportedFailure) { Terminal.say("vacancy: \(message(for: error))") }
      if error is UsageError { Terminal.say("See `vacancy \(command.map { $0.name + " " } ?? "")--help`.") }
      exit(status(for: error))
    }
  }

  private static func run(_ command: Command, _ words: [String]) throws {
    let arguments = try Arguments(Array(words.dropFirst(command.name.split(separator: " ").count)), for: command)
    if arguments.has(Option.help.name) { return Terminal.show(command.help) }
    guard command.operandCount.contains(arguments.operands.count) else { throw UsageError("Usage: \(command.usage)") }
    do {
      try command.run(arguments)
    } catch let error as ParameterError {
      let name =
        ["check_in": "IN", "check_out": "OUT", "month": "MONTH"][error.name] ?? "--"
        + error.name.replacing("_", with: "-")
      throw UsageError("\(name) \(error.complaint)")
    }
  }

  /// For words that name no command.
  private static func answer(_ words: [String]) throws {
    let group = Command.all.filter { $0.name.hasPrefix((words.first ?? "") + " ") }
    let asksForHelp = words.contains { ["--help", "-h", "help"].contains($0) }
    if words == ["--version"] {
      Terminal.show("vacancy \(version)")
    } else if words.first == "help",
      let command = Command.all.first(where: { $0.name == words.dropFirst().joined(separator: " ") })
    {
      Terminal.show(command.help)
    } else if asksForHelp, !group.isEmpty || words.count == 1 {
      Terminal.show(overview(of: group.isEmpty ? Command.all : group))
    } else if words.isEmpty || !group.isEmpty {
      throw UsageError("Name a command.\n\n\(overview(of: group.isEmpty ? Command.all : group))\n")
    } else {
      throw UsageError("'\(words[0].excerpt)' is not a command.")
    }
  }

  private static func overview(of commands: [Command]) -> String {
    """
    Usage: vacancy COMMAND [OPTIONS]

    Hotel availability and prices. `vacancy COMMAND --help` describes each command.

    \(Table.text(commands.map { [$0.name, $0.summary] }, indent: 2))

    Example:
      \(commands[0].example)
    """
  }

  private static func message(for error: any Error) -> String {
    guard let error = error as? PostgresError else { return "\(error)" }
    return (error.kind == .unreachable ? "The database is unreachable: " : "The database failed: ")
      + error.description.printable
  }

  private static func status(for error: any Error) -> Int32 {
    switch error {
    case is UsageError: 2
    case is PostgresError, is SchemaError, is LocalClusterError: 3
    default: 1
    }
  }
}
