import CGetopt
import Glibc
import VacancyDomain

/// What a command was given.
struct Arguments {
  private(set) var operands: [String] = []
  private var given: [String: [String]] = [:]

  init(_ words: [String], for command: Command) throws(UsageError) {
    let options = command.options + [.help]
    // getopt_long reads, and reorders, copies that are freed on the way out.
    let names = options.map { strdup($0.name) }
    // It would take a negative number for options, so it is shown another word there.
    var argv = (["vacancy"] + words).map { strdup(Self.isNegativeNumber($0) ? "0" : $0) }
    defer { for text in names + argv { free(text) } }
    // Each option has a code of its own, above any character, so that getopt notices an
    // abbreviation that fits two.
    let firstCode = 256
    let table = options.indices.map { index in
      option(
        name: names[index], has_arg: options[index].value == nil ? 0 : 1, flag: nil,
        val: Int32(firstCode + index))
    }
    let endOfOptions = -1
    let operandCode = 1
    let count = Int32(argv.count)
    argv.append(nil)
    while true {
      // The leading dash hands over operands in place, and the colon leaves the complaining to us.
      let found = vacancy_getopt(count, &argv, "-:h", table + [option()])
      // `next` counts the program's name too.
      let wordsRead = Int(found.next) - 1
      let lastWord = words.prefix(max(1, wordsRead)).last ?? ""
      let value =
        Self.isNegativeNumber(lastWord) ? lastWord : found.value.map { String(cString: $0) } ?? ""
      switch Int(found.code) {
      case endOfOptions:
        operands += words.dropFirst(wordsRead)
        return
      case operandCode: operands.append(value)
      case Int(UInt8(ascii: "h")): given[Option.help.name] = []
      case Int(UInt8(ascii: ":")): throw UsageError("\(lastWord.excerpt) needs a value.")
      case firstCode...: given[options[Int(found.code) - firstCode].name, default: []].append(value)
      default: throw Self.refusal(ofOption: lastWord, by: command)
      }
    }
  }

  private static func isNegativeNumber(_ word: String) -> Bool {
    word.first == "-" && word.dropFirst().first?.isNumber == true
  }

  private static func refusal(ofOption word: String, by command: Command) -> UsageError {
    let typed = String(word.prefix { $0 != "=" })
    let flags = (command.options + [.help]).map { "--" + $0.name }
    if flags.contains(typed) { return UsageError("\(typed) takes no value.") }
    let abbreviated = flags.filter { $0.hasPrefix(typed) }
    let hint =
      abbreviated.count > 1
      ? "Did you mean \(abbreviated.joined(separator: " or "))?"
      : suggestion(for: typed, among: flags)
    return UsageError(
      "'\(typed.excerpt)' is not an option of `vacancy \(command.name)`.", hint: hint)
  }

  func has(_ name: String) -> Bool { given[name] != nil }
  var wantsJSON: Bool { has(Option.json.name) }

  /// The value of an option, the last if it is repeated.
  subscript(name: String) -> String? { given[name]?.last }

  func all(_ name: String) -> [String] { given[name] ?? [] }

  func operand(_ index: Int) -> String? { index < operands.count ? operands[index] : nil }

  /// An option's value in a form that `parse` reads, which `expected` describes.
  func value<Value>(_ name: String, _ parse: (String) -> Value?, expected: String)
    throws(UsageError) -> Value?
  {
    guard let text = self[name] else { return nil }
    guard let value = parse(text) else {
      throw UsageError("--\(name) takes \(expected), not '\(text.excerpt)'.")
    }
    return value
  }

  func code(_ name: String) throws(UsageError) -> Code? {
    try value(name, Code.init, expected: "a code of \(Code.form)")
  }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ name: String, _: Choice.Type)
    throws(UsageError)
    -> Choice?
  {
    guard let text = self[name] else { return nil }
    guard let choice = Choice(rawValue: text) else {
      let hint = advice(for: text, among: Choice.allCases.map(\.rawValue))
      throw UsageError("--\(name) does not take '\(text.excerpt)'.", hint: hint)
    }
    return choice
  }
}
