import Sheets
import VacancyDomain
import VacancyJSON

/// Why nothing was imported, or undone.
package struct ImportRefusal: Error, CustomStringConvertible {
  /// The first 20 at most.
  package let faults: [Fault]
  /// How the sheets were read, as far as they were.
  let sheets: [SheetReading]

  package init(_ faults: [Fault], sheets: [SheetReading] = []) {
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
      json.put("message", fault.message.text)
      json.put(phrasesOf: fault.message)
      json.put(remedy: fault.remedy)
    }
    json.put(sheets: sheets)
  }
}

extension JSONWriter {
  /// Adds the member `remedy`, which is null if no option settles the fault.
  mutating func put(remedy: Remedy?) {
    guard let remedy else { return putNull("remedy") }
    put("remedy") { json in
      json.put("option", remedy.option)
      json.put("column", remedy.column)
      json.put("unplaced", remedy.unplaced)
      json.put("choices", remedy.choices)
    }
  }
}
