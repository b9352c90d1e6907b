import VacancyDomain
import VacancyJSON

/// Something wrong in a file. Whoever finds it throws it, and `Intake` adds the place.
package struct Fault: Error, Hashable, Sendable, CustomStringConvertible {
  package var file: String?
  package var line: Int?
  /// A sheet's header, or a path within a document.
  package var column: String?
  /// The start of what was written there.
  package var value: String?
  /// What is wrong and what to change, in whole sentences, with any user's text made printable.
  package let message: String
  /// Nothing more is read after it, as when a limit is passed.
  var isFinal = false
  var remedy: Remedy?

  init(
    _ message: String, value: String? = nil, line: Int? = nil, column: String? = nil,
    remedy: Remedy? = nil
  ) {
    self.remedy = remedy
    self.message = message
    self.value = value?.excerpt
    self.line = line
    self.column = column
  }

  /// A limit that has been passed, or damage that nothing can be read beyond.
  static func final(_ message: String, line: Int? = nil) -> Fault {
    var fault = Fault(message, line: line)
    fault.isFinal = true
    return fault
  }

  /// What is most likely a mistake, but may be meant. `message` says what would happen, in whole
  /// sentences. Whoever finds it throws it only if the import is not forced.
  static func forcible(_ message: String, line: Int? = nil, column: String? = nil) -> Fault {
    let remedy = Remedy(option: "force", choices: ["force"])
    let advice = "If that is meant, use --force."
    return Fault("\(message) \(advice)", line: line, column: column, remedy: remedy)
  }

  package var description: String {
    let position = [file?.printable, line.map { "line \($0)" }, column?.printable].compactMap { $0 }
    return (position.isEmpty ? "" : position.joined(separator: ", ") + ": ")
      + (value.map { "'\($0)': " } ?? "")
      + message
  }
}

/// Why nothing was imported, or undone.
package struct ImportRefusal: Error, CustomStringConvertible {
  /// The first 20 at most.
  package let faults: [Fault]
  /// How the sheets were read, as far as they were.
  let sheets: [SheetReading]

  init(_ faults: [Fault], sheets: [SheetReading] = []) {
    self.faults = Array(faults.prefix(ImportLimits.faults))
    self.sheets = sheets
  }

  package var summary: String {
    let found =
      faults.count < ImportLimits.faults
      ? counted(faults.count, "fault") : "\(faults.count) faults or more"
    return "Nothing was changed, because of \(found)."
  }

  package var description: String { ([summary] + faults.map { "  \($0)" }).joined(separator: "\n") }

  /// Adds the members `faults` and `sheets` to an object.
  package func putFaults(to json: inout JSONWriter) {
    json.put("faults", each: faults) { json, fault in
      json.put("file", fault.file)
      json.put("line", fault.line)
      json.put("column", fault.column)
      json.put("value", fault.value)
      json.put("message", fault.message)
      json.put(remedy: fault.remedy)
    }
    json.put(sheets: sheets)
  }
}
