/// One thing that the program does. Its help, manual page and completions are all made from this.
struct Command: Sendable {
  /// One word, or two for one of a group, such as `keys create`.
  let name: String
  /// Such as `PROPERTY [MONTH]`. Brackets mark an optional one, and `...` any number more.
  var operands = ""
  let summary: String
  var details = ""
  var options: [Option] = []
  let example: String
  let run: @Sendable (Arguments) throws -> Void

  var words: [String] { name.split(separator: " ").map(String.init) }

  var usage: String {
    let parts = ["vacancy", name, operands, options.isEmpty ? "" : "[OPTIONS]"]
    return parts.filter { !$0.isEmpty }.joined(separator: " ")
  }

  var operandCount: ClosedRange<Int> {
    let placeholders = operands.split(separator: " ")
    let requiredCount = placeholders.count { !$0.hasPrefix("[") }
    let maxCount = operands.contains("...") ? .max : placeholders.count
    return requiredCount...maxCount
  }

  var help: String {
    let rows = (options + [.help]).map { option in [option.usage, option.help] }
    let parts = [
      "Usage: \(usage)", summary, details, "Options:\n\(Table.text(rows, indent: 2))",
      "Example:\n  \(example)",
    ]
    return parts.filter { !$0.isEmpty }.joined(separator: "\n\n")
  }
}

struct Option: Sendable {
  static let help = Option("help", "Show this help.")
  static let json = Option("json", "Print JSON.")

  let name: String
  /// What it takes, such as `DAY` or `dmy|mdy`; `nil` for a switch.
  let value: String?
  let help: String

  init(_ name: String, value: String? = nil, _ help: String) {
    self.name = name
    self.value = value
    self.help = help
  }

  var usage: String {
    guard let value else { return "--\(name)" }
    return "--\(name) \(value)"
  }
}
