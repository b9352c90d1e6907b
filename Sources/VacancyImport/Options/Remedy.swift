import VacancyJSON

/// The option that settles a fault, with what an admin may pick for it.
struct Remedy: Hashable, Sendable {
  /// As a query spells it, such as `dates` or `value`.
  let option: String
  /// For `value`: our name for the column.
  var column: String?
  /// For `column` and `value`: the file's headers or words that have no place yet, each as it is
  /// written.
  var unplaced: [String] = []
  /// What the option takes or, for `column` and `value`, what may follow the equals sign. Empty if
  /// it is free text.
  var choices: [String] = []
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
