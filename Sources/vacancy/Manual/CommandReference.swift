import Foundation

/// docs/commands.md, made from the table of commands.
enum CommandReference {
  static func text(for topics: [CommandTopic]) -> String {
    var blocks = ["# Commands", "<!-- `make docs` writes this page from the commands' help. -->"]
    for convention in Convention.all {
      blocks += ["## \(convention.title)", linked(convention.text)]
    }
    blocks.append(exitStatuses)
    blocks += topics.flatMap(section)
    return blocks.joined(separator: "\n\n")
  }

  private static var exitStatuses: String {
    let rows = Convention.exitStatuses.map { "| \($0.status) | \(linked($0.meaning)) |" }
    return (["| Exit status | Meaning |", "|---|---|"] + rows).joined(separator: "\n")
  }

  private static func section(_ topic: CommandTopic) -> [String] {
    let example = topic.commands.first?.example ?? ""
    let entries = topic.commands.map(entry).joined(separator: "\n")
    return ["## \(topic.title)", "```sh\n\(example)\n```", entries]
  }

  private static func entry(_ command: Command) -> String {
    let typed = command.operands.isEmpty ? command.name : "\(command.name) \(command.operands)"
    let heading = "- **`\(typed)`** \(command.summary)"
    guard !command.options.isEmpty else { return heading }
    let options = command.options.map { "`\($0.usage)`" }.joined(separator: " ")
    return "\(heading)<br>\n  \(options)"
  }

  /// Makes a link of each page that a text names.
  private static func linked(_ text: String) -> String {
    text.replacingOccurrences(of: #"[a-z-]+\.md"#, with: "[$0]($0)", options: .regularExpression)
  }
}
