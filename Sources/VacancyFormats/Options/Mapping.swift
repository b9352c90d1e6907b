import Foundation
import Sheets
import VacancyDomain

/// An option that is wrong or not known.
package struct OptionError: Error {
  /// As a query spells it.
  package let name: String
  package var isUnknown = false
  /// Follows the option's name in a sentence.
  package let complaint: String
}

extension ImportOptions {
  private static let maxMappingBytes = 1 << 20
  /// Each is a decision about one import, so a mapping file cannot hold it.
  private static let switches = ["dry_run", "force", "keep_ours"]

  /// Reads the query of an import through the API, which is confined to one property.
  package init(query: [(name: String, value: String)], confinedTo property: Code)
    throws(OptionError)
  {
    self.init()
    self.property = property
    isConfined = true
    // A mapping goes first, so that what is given beside it wins.
    for (name, text) in query where name == "mapping" {
      try apply(mapping: ImportFile(name: "the text", bytes: Array(text.utf8)))
    }
    var seen: Set<String> = []
    for (name, text) in query where name != "mapping" {
      let option = ImportOption.all.first { $0.parameter == name }
      guard option != nil || Self.switches.contains(name) else {
        throw Self.unknown(parameter: name)
      }
      guard seen.insert(name).inserted || option?.isRepeatable == true else {
        throw OptionError(name: name, complaint: "is given twice.")
      }
      let isValid = option?.apply(text, &self) ?? setSwitch(name, to: text)
      guard isValid else {
        let expected = option?.expected ?? "true or false"
        throw OptionError(name: name, complaint: "must be \(expected), not '\(text.excerpt)'.")
      }
    }
  }

  /// Takes the options in a mapping file: one to a line, written as on the command line. `#` starts
  /// a line of comment.
  package mutating func apply(mapping file: ImportFile) throws(OptionError) {
    let lines = try Self.text(of: file).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, written) in lines.enumerated() {
      let line = written.trimmingCharacters(in: .whitespaces)
      guard !line.isEmpty, !line.hasPrefix("#") else { continue }
      let place = "has a fault in \(file.name.printable), line \(index + 1):"
      let (name, value) = Self.nameAndValue(in: line)
      guard let option = ImportOption.all.first(where: { $0.flag == name || $0.parameter == name })
      else {
        let known = ImportOption.all.map { "--\($0.flag)" }.joined(separator: ", ")
        throw OptionError(
          name: "mapping", complaint: "\(place) '\(name.excerpt)' is not one of \(known).")
      }
      guard option.apply(value, &self) else {
        let complaint =
          "\(place) --\(option.flag) takes \(option.expected), not '\(value.excerpt)'."
        throw OptionError(name: "mapping", complaint: complaint)
      }
    }
  }

  /// Gives false if the text is neither true nor false.
  private mutating func setSwitch(_ name: String, to text: String) -> Bool {
    let isOn = ["true", "1", ""].contains(text.lowercased())
    switch name {
    case "force": force = isOn
    case "keep_ours": keepsOurs = isOn
    default: isDryRun = isOn
    }
    return isOn || ["false", "0"].contains(text.lowercased())
  }

  private static func unknown(parameter name: String) -> OptionError {
    let known = (switches + ImportOption.all.map(\.parameter) + ["mapping"]).joined(separator: ", ")
    let complaint = "is not a parameter here. The parameters are: \(known)."
    return OptionError(name: name.excerpt, isUnknown: true, complaint: complaint)
  }

  private static func text(of file: ImportFile) throws(OptionError) -> String {
    let place = "has a fault in \(file.name.printable):"
    let bytes: [UInt8]
    do {
      bytes = try file.text(encoding: nil).all()
    } catch {
      throw OptionError(name: "mapping", complaint: "\(place) \(error)")
    }
    guard bytes.count <= maxMappingBytes, let text = String(validating: bytes, as: UTF8.self) else {
      throw OptionError(
        name: "mapping", complaint: "\(place) It must be UTF-8 text, within the limit of 1 MiB.")
    }
    return text
  }

  /// Splits `--name value` or `--name=value`. The dashes, quotes around the value and the backslash
  /// that continues a shell's line may each be there or not.
  private static func nameAndValue(in line: String) -> (name: String, value: String) {
    let withoutBackslash = line.hasSuffix(" \\") ? line.dropLast() : line[...]
    let rest = withoutBackslash.drop { $0 == "-" }
    let name = rest.prefix { !$0.isWhitespace && $0 != "=" }
    let value = rest.dropFirst(name.count + 1).trimmingCharacters(in: .whitespaces)
    let startsWithQuote = value.first == "'" || value.first == "\""
    let isQuoted = startsWithQuote && value.count >= 2 && value.last == value.first
    return (String(name), isQuoted ? String(value.dropFirst().dropLast()) : value)
  }
}
