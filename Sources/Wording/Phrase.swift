/// What one literal of a `Message` says: a template, and the arguments that fill it.
package struct Phrase: Hashable, Sendable {
  package enum Argument: Hashable, Sendable {
    /// The same in every language, such as a code, a date or what a user wrote.
    case text(String)
    /// Such as "3 nights".
    case count(Int, noun: String, plural: String?)
    case message(Message)
  }

  private static let wordsInCode = 4

  /// The words before, between and after the arguments.
  private var literals: [String]
  package private(set) var arguments: [Argument]

  init(literals: [String], arguments: [Argument]) {
    self.literals = literals
    self.arguments = arguments
  }

  /// With `{0}`, `{1}` and so on for the arguments.
  package var template: String { filled(with: arguments.indices.map { "{\($0)}" }) }

  /// Such as `there_is_no_import_46a4d1c2`: the template's first words, and a hash of all of it.
  /// It changes only when the template does, which is when a translation must be looked at again.
  package var code: String {
    let template = template
    let words = template.lowercased().split { !($0.isASCII && $0.isLetter) }
    let hash = String(Self.fnv1a(template), radix: 16)
    return (words.prefix(Self.wordsInCode) + [hash[...]]).joined(separator: "_")
  }

  var text: String { filled(with: arguments.map(\.text)) }

  private func filled(with texts: [String]) -> String {
    zip(texts, literals.dropFirst()).reduce(literals[0]) { $0 + $1.0 + $1.1 }
  }

  /// The standard library's hash differs from one run to the next.
  private static func fnv1a(_ text: String) -> UInt32 {
    text.utf8.reduce(0x811C_9DC5) { hash, byte in (hash ^ UInt32(byte)) &* 0x0100_0193 }
  }
}

extension Phrase: StringInterpolationProtocol {
  package init(literalCapacity: Int, interpolationCount: Int) {
    self.init(literals: [""], arguments: [])
  }

  package mutating func appendLiteral(_ words: String) { literals[literals.count - 1] += words }

  package mutating func appendInterpolation(_ value: some Any) { append(.text("\(value)")) }

  package mutating func appendInterpolation(_ words: String) { append(.text(words)) }

  package mutating func appendInterpolation(_ message: Message) { append(.message(message)) }

  /// `\(count: 3, "night")` reads "3 nights", and lets another language choose its own plural.
  package mutating func appendInterpolation(count: Int, _ noun: String, plural: String? = nil) {
    append(.count(count, noun: noun, plural: plural))
  }

  private mutating func append(_ argument: Argument) {
    arguments.append(argument)
    literals.append("")
  }
}

extension Phrase.Argument {
  fileprivate var text: String {
    switch self {
    case .text(let text): text
    case .count(let count, let noun, let plural): counted(count, noun, plural: plural)
    case .message(let message): message.text
    }
  }
}
