/// One file of an import.
package struct ImportedFile: Hashable, Sendable {
  package let name: String
  package let format: String
  package var rows: Int

  package init(name: String, format: String, rows: Int) {
    self.name = name
    self.format = format
    self.rows = rows
  }
}
