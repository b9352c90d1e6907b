import VacancyDomain

extension Command {
  static let manual = Command(
    name: "manual", summary: "Print the manual page, in roff.", example: "vacancy manual | man -l -"
  ) { _ in
    Terminal.show(ManualPage.text(for: Command.all))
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
