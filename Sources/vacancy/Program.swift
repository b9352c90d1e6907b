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
    // Of `connections` and `connections add`, the longer name wins.
    let command = Command.all.filter { words.starts(with: $0.words) }.max { $0.words.count < $1.words.count }
    do {
      if let command { try run(command, words) } else { try answer(words) }
    } catch {
      Terminal.progress("")
      if !(error is ReportedFailure) { Terminal.say("vacancy: \(message(for: error))") }
      if error is UsageError {
        let helpCommand = ["vacancy"] + (command?.words ?? []) + ["--help"]
        Terminal.say("See `\(helpCommand.joined(separator: " "))`.")
      }
      exit(status(for: error))
    }
  }

  private static func run(_ command: Command, _ words: [String]) throws {
    let arguments = try Arguments(Array(words.dropFirst(command.words.count)), for: command)
    if arguments.has(Option.help.name) { return Terminal.show(command.help) }
    guard command.operandCount.contains(arguments.operands.count) else { throw UsageError("Usage: \(command.usage)") }
    do {
      try command.run(arguments)
    } catch let error as ParameterError {
      throw UsageError("\(commandLineName(ofParameter: error.name, in: command)) \(error.complaint)")
    }
  }

  /// The shopping commands take the API's parameters, some as operands and the others as flags.
  private static func commandLineName(ofParameter name: String, in command: Command) -> String {
    let flag = name.replacing("_", with: "-")
    let operands = ["check_in": "IN", "check_out": "OUT", "month": "MONTH"]
    guard let operand = operands[name], !command.options.contains(where: { $0.name == flag }) else {
      return "--" + flag
    }
    return operand
  }

  /// Answers words that name no command.
  private static func answer(_ words: [String]) throws {
    if words == ["--version"] { return Terminal.show("vacancy \(version)") }
    if words.first == "help", let command = Command.all.first(where: { $0.words == Array(words.dropFirst()) }) {
      return Terminal.show(command.help)
    }
    let group = Command.all.filter { $0.words.count > 1 && $0.words.first == words.first }
    let list = overview(of: group.isEmpty ? Command.all : group)
    let asksForHelp = words.contains { ["--help", "-h", "help"].contains($0) }
    if asksForHelp, !group.isEmpty || words.count == 1 { return Terminal.show(list) }
    if words.isEmpty || !group.isEmpty { throw UsageError("Name a command.\n\n\(list)\n") }
    throw UsageError("'\(words[0].excerpt)' is not a command.")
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
    let summary = error.kind == .unreachable ? "The database is unreachable" : "The database failed"
    return "\(summary): \(error.description.printable)"
  }

  private static func status(for error: any Error) -> Int32 {
    switch error {
    case is UsageError: 2
    case is PostgresError, is SchemaError, is LocalClusterError: 3
    default: 1
    }
  }
}
