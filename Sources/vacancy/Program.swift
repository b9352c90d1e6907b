import Foundation
import VacancyDomain
import VacancyShopping

@main
enum Program {
  static let version = "2.0.0"
  /// `nil` for sources that came neither from git nor with `VACANCY_COMMIT`.
  static let commit = builtCommit

  static func main() {
    // A closed socket or pipe is an error where it is written, not the end of the process.
    signal(SIGPIPE, SIG_IGN)
    let words = Array(CommandLine.arguments.dropFirst())
    // Of `connections` and `connections add`, the longer name wins.
    let named = Command.all.filter { words.starts(with: $0.words) }
    let command = named.max { $0.words.count < $1.words.count }
    // Until the options have been read, and if they cannot be.
    var wantsJSON = words.prefix { $0 != "--" }.contains(Option.json.usage)
    do {
      guard let command else { return try Help.answer(words) }
      let arguments = try Arguments(Array(words.dropFirst(command.words.count)), for: command)
      wantsJSON = arguments.wantsJSON
      try run(command, with: arguments)
    } catch {
      Failure(error: error, command: command).exit(wantsJSON: wantsJSON)
    }
  }

  private static func run(_ command: Command, with arguments: Arguments) throws {
    if arguments.has(Option.help.name) { return Terminal.show(command.help) }
    guard command.operandCount.contains(arguments.operands.count) else {
      throw UsageError("Usage: \(command.usage)")
    }
    // The demo must not take the real hotel's address or ports.
    if command.words != ["demo"] { try ServiceEnvironment.adopt() }
    do {
      try command.run(arguments)
    } catch let error as ParameterError {
      let name = commandLineName(ofParameter: error.name, in: command)
      throw UsageError("\(name) \(error.complaint)")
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
}
