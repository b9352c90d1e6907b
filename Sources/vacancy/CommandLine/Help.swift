import VacancyDomain

/// Answers words that name no command: requests for help or the version, and slips.
enum Help {
  private static let requests = ["--help", "-h", "help"]

  static func answer(_ words: [String]) throws(UsageError) {
    if words == ["--version"] {
      let commit = Program.commit.map { "commit \($0)" } ?? "commit unknown"
      return Terminal.show("vacancy \(Program.version) (\(commit))")
    }
    let topic = words.filter { !requests.contains($0) }
    let asksForHelp = topic.count < words.count
    if asksForHelp, let command = Command.all.first(where: { $0.words == topic }) {
      return Terminal.show(command.help)
    }
    let members = Command.all.filter { $0.words.starts(with: topic) }
    guard !members.isEmpty else { throw refusal(of: topic) }
    guard asksForHelp else { throw UsageError("Name a command.\n\n\(overview(of: members))\n") }
    Terminal.show(overview(of: members))
  }

  private static func refusal(of words: [String]) -> UsageError {
    let group = Command.all.filter { $0.words.count > 1 && $0.words[0] == words[0] }
    guard !group.isEmpty else {
      // `check-in` is no slip for any first word, but it is a command's second.
      let inGroup = Command.all.first { $0.words.count > 1 && $0.words[1] == words[0] }
      let firstWords = Command.all.map { $0.words[0] } + ["help", "--help", "--version"]
      let hint =
        inGroup.map { "Did you mean \($0.name)?" } ?? suggestion(for: words[0], among: firstWords)
      return UsageError("'\(words[0].excerpt)' is not a command.", hint: hint)
    }
    let problem = "'\(words[1].excerpt)' is not a command of `vacancy \(words[0])`."
    return UsageError(problem, hint: advice(for: words[1], among: group.map { $0.words[1] }))
  }

  private static func overview(of commands: [Command]) -> String {
    """
    Usage: vacancy COMMAND [OPTIONS]

    Hotel availability and prices. `vacancy help COMMAND` describes each command.

    \(Table.text(commands.map { [$0.name, $0.summary] }, indent: 2))

    Example:
      \(commands[0].example)
    """
  }
}
