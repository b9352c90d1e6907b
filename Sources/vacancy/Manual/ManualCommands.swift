import VacancyDomain

extension Command {
  static let manual = Command(
    name: "manual", summary: "Print the manual page, in roff.",
    options: [Option("markdown", "Print a shorter reference, in Markdown.")],
    example: "vacancy manual | man -l -"
  ) { arguments in
    if arguments.has("markdown") {
      Terminal.show(CommandReference.text(for: Command.topics))
    } else {
      Terminal.show(ManualPage.text(for: Command.all))
    }
  }

  static let completions = Command(
    name: "completions", operands: "bash|zsh",
    summary: "Print a shell's completions for these commands.",
    example: "source <(vacancy completions bash)"
  ) { arguments in
    switch arguments.operands[0] {
    case "bash": Terminal.show(Completions(Command.all).bash)
    case "zsh": Terminal.show(Completions(Command.all).zsh)
    case let other:
      throw UsageError("There are completions for bash and zsh, not '\(other.excerpt)'.")
    }
  }
}
