/// Shells' completion scripts, made from the table of commands. They never ask the database.
struct Completions {
  /// What can be offered for an operand or an option's value, as told by its placeholder.
  private enum Offer {
    case files
    case words(String)
    case nothing

    init(_ placeholder: String) {
      let choices = placeholder.split(separator: "|")
      let areWords = choices.count > 1 && !placeholder.contains { $0.isUppercase || $0 == " " }
      if placeholder.contains("FILE") {
        self = .files
      } else if areWords {
        self = .words(choices.joined(separator: " "))
      } else {
        self = .nothing
      }
    }

    var bash: String {
      switch self {
      case .files: "files=yes"
      case .words(let words): "offer='\(words)'"
      case .nothing: ":"
      }
    }

    var zsh: String {
      switch self {
      case .files: "_files"
      case .words(let words): "(\(words))"
      case .nothing: " "
      }
    }
  }

  private typealias MenuEntry = (word: String, summary: String)

  private let commands: [Command]

  init(_ commands: [Command]) { self.commands = commands }

  /// The words that can follow `vacancy`, under the name "", and those that can follow each group's
  /// name.
  private var menus: [(group: String, entries: [MenuEntry])] {
    var topEntries: [MenuEntry] = []
    var groups: [String: [MenuEntry]] = [:]
    for command in commands {
      if command.words.count == 1 {
        topEntries.append((command.name, command.summary))
      } else {
        groups[command.words[0], default: []].append((command.words[1], command.summary))
      }
    }
    var menus: [(group: String, entries: [MenuEntry])] = []
    for (name, members) in groups.sorted(by: { $0.key < $1.key }) {
      menus.append((name, members))
      topEntries.append((name, members.map(\.word).joined(separator: ", ")))
    }
    return menus + [("", topEntries)]
  }

  var bash: String {
    let branches = commands.map { command in
      let options = command.options + [.help]
      let values = options.compactMap { option -> String? in
        guard let placeholder = option.value else { return nil }
        return "--\(option.name):*) \(Offer(placeholder).bash) ;; "
      }
      return """
            '\(command.name) '*)
              case $previous:$word in \(values.joined())
                *:-*) offer='\(options.map { "--" + $0.name }.joined(separator: " "))' ;;
                *) \(Offer(command.operands).bash) ;;
              esac ;;
        """
    }
    let menus = menus.map { group, entries in
      let words = entries.map(\.word) + (group.isEmpty ? ["--help", "--version"] : [])
      return "    '\(group) ') offer='\(words.joined(separator: " "))' ;;"
    }
    return #"""
      # shellcheck shell=bash
      _vacancy() {
        local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} \#
      offer='' files=''
        # Bash splits --name=value into three words.
        if [[ $word == = ]]; then word=''; \#
      elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
        case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
      \#((branches + menus).joined(separator: "\n"))
        esac
        mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word")
        if [[ $files ]]; then compopt -o default; fi
      }
      complete -F _vacancy vacancy
      """#
  }

  var zsh: String {
    let branches = commands.map { command in
      let depth = command.words.count
      let options = (command.options + [.help]).map(Self.zshSpecification)
      let operands =
        command.operands.isEmpty
        ? [] : ["*:\(Self.label(command.operands)):\(Offer(command.operands).zsh)"]
      return """
          '\(command.name) '*)
            shift \(depth) words; (( CURRENT -= \(depth) ))
            _arguments \((options + operands).map(Self.quoted).joined(separator: " ")) ;;
        """
    }
    let menus = menus.map { group, entries in
      let list = entries.map { Self.quoted("\($0.word):\($0.summary)") }.joined(separator: " ")
      return "  '\(group) ') menu=(\(list)); _describe command menu ;;"
    }
    return """
      #compdef vacancy
      local -a menu
      case "${words[2,CURRENT-1]} " in
      \((branches + menus).joined(separator: "\n"))
      esac
      """
  }

  private static func zshSpecification(of option: Option) -> String {
    let help = option.help.replacing(/[\[\]\\]/) { match in #"\"# + match.output }
    guard let placeholder = option.value else { return "*--\(option.name)[\(help)]" }
    return "*--\(option.name)=[\(help)]:\(label(placeholder)):\(Offer(placeholder).zsh)"
  }

  private static func label(_ placeholder: String) -> String {
    placeholder.replacing(":", with: #"\:"#)
  }
  private static func quoted(_ text: String) -> String {
    "'\(text.replacing("'", with: #"'\''"#))'"
  }
}
