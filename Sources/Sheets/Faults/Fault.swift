import Wording

/// Something wrong in a file. Whoever finds it throws it, and its callers add the place.
package struct Fault: Error, Hashable, Sendable, CustomStringConvertible {
  package var file: String?
  package var line: Int?
  /// A sheet's header, or a path within a document.
  package var column: String?
  /// The start of what was written there.
  package var value: String?
  /// What is wrong and what to change, in whole sentences, with any user's text made printable.
  package let message: Message
  /// Nothing more is read after it, as when a limit is passed.
  package var isFinal = false
  package var remedy: Remedy?

  package init(
    _ message: Message, value: String? = nil, line: Int? = nil, column: String? = nil,
    remedy: Remedy? = nil
  ) {
    self.remedy = remedy
    self.message = message
    self.value = value?.excerpt
    self.line = line
    self.column = column
  }

  /// A limit that has been passed, or damage that nothing can be read beyond.
  package static func final(_ message: Message, line: Int? = nil) -> Fault {
    var fault = Fault(message, line: line)
    fault.isFinal = true
    return fault
  }

  /// What is most likely a mistake, but may be meant. `message` says what would happen, in whole
  /// sentences. Whoever finds it throws it only if the import is not forced.
  package static func forcible(_ message: Message, line: Int? = nil, column: String? = nil) -> Fault
  {
    let remedy = Remedy(option: "force", choices: ["force"])
    return Fault(
      message.then("If that is meant, use --force."), line: line, column: column, remedy: remedy)
  }

  /// Something that only an option can settle, and that would be the same for every later row.
  package static func doubt(
    _ message: Message, option: String, choices: [String] = [], line: Int? = nil
  ) -> Fault {
    var fault = Fault.final(message, line: line)
    fault.remedy = Remedy(option: option, choices: choices)
    return fault
  }

  package var description: String {
    let lineName = line.map { "line \($0)" }
    let place = [file?.printable, lineName, column?.printable].compactMap(\.self)
    var text = place.isEmpty ? "" : place.joined(separator: ", ") + ": "
    if let value { text += "'\(value)': " }
    return text + message.text
  }
}
