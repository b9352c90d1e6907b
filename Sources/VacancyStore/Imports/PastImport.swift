import VacancyDomain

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

/// An import, or an undo, that has been made.
package struct PastImport: Sendable {
  package static let daysToUndo = 30

  package let id: Int
  package let madeAt: Instant
  package let who: String
  package let undoes: Int?
  /// Its latest undo, unless that has been undone in turn.
  package let undoneBy: Int?
  package let canBeUndone: Bool
  package private(set) var files: [ImportedFile]
  package let propertyCount: Int
  /// The keys of the first 20.
  package private(set) var someProperties: [String]
  package let changed: (settings: Int, values: Int, bookings: Int)

  /// A file, an edit or a group may be named after a guest.
  package var withoutNames: PastImport {
    var seen = self
    seen.files = files.map { ImportedFile(name: "#\(id)", format: $0.format, rows: $0.rows) }
    return seen
  }

  /// As a key for one property may see it. The others may have other owners, whom a file's name
  /// could name too.
  package func seen(byKeyFor property: String?) -> PastImport {
    guard let property, propertyCount > 1 else { return self }
    var seen = self
    seen.someProperties = [property]
    seen.files = files.prefix(1).map { first in
      ImportedFile(
        name: "A load for several properties", format: first.format,
        rows: files.map(\.rows).reduce(0, +))
    }
    return seen
  }
}
