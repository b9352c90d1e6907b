/// The option that settles a fault, with what an admin may pick for it.
package struct Remedy: Hashable, Sendable {
  /// As a query spells it, such as `dates` or `value`.
  package let option: String
  /// For `value`: our name for the column.
  package var column: String?
  /// For `column` and `value`: the file's headers or words that have no place yet, each as it is
  /// written.
  package var unplaced: [String]
  /// What the option takes or, for `column` and `value`, what may follow the equals sign. Empty if
  /// it is free text.
  package var choices: [String]

  package init(
    option: String, column: String? = nil, unplaced: [String] = [], choices: [String] = []
  ) {
    self.option = option
    self.column = column
    self.unplaced = unplaced
    self.choices = choices
  }
}
