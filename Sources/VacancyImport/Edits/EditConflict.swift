import VacancyDomain
import VacancyFormats
import VacancyJSON

/// Cells that someone else changed after the author of an edit saw them. `nil` is no value.
package struct CellConflict: Hashable, Sendable {
  /// With its codes as the settings spell them.
  package let series: Series
  package let field: Field
  package fileprivate(set) var days: ClosedRange<Day>
  /// As a sheet writes them.
  package let seen: String?
  package let found: String?

  fileprivate func isContinued(by next: CellConflict) -> Bool {
    days.upperBound + 1 == next.days.lowerBound && series == next.series && field == next.field
      && seen == next.seen
      && found == next.found
  }
}

/// Why edits were refused, although nothing is wrong with them: they would overwrite a change that
/// their author has not seen.
package struct EditConflict: Error, CustomStringConvertible {
  private static let maxCells = 1000

  /// The first 1,000 runs of days at most.
  package private(set) var cells: [CellConflict] = []
  /// The keys of the settings that changed, such as `rooms.DBL.count`.
  package internal(set) var settings: [String] = []

  /// Whether a run has been left out, after which no more are looked for.
  private(set) var isCutShort = false

  var isEmpty: Bool { cells.isEmpty && settings.isEmpty }

  package var description: String {
    let names = cells.map {
      "\($0.series.name(in: "")) \($0.field.name) on \(listed(runs: [$0.days]))"
    }
    let changed = listed(
      settings + names.map { String($0.drop(while: \.isWhitespace)) }, maxCount: 5)
    return
      "Nothing was changed, because someone else has changed these since you saw them: \(changed)."
  }

  /// Adds the members `cells` and `settings` to an object.
  package func put(to json: inout JSONWriter) {
    json.put("cells", each: cells) { json, cell in
      json.put("room", cell.series.room.nonEmpty)
      json.put("plan", cell.series.plan.nonEmpty)
      json.put("field", cell.field.name)
      json.put("from", cell.days.lowerBound)
      json.put("to", cell.days.upperBound)
      json.put("seen", cell.seen)
      json.put("found", cell.found)
    }
    json.put("settings", settings)
  }

  mutating func add(_ cell: CellConflict) {
    if let last = cells.last, last.isContinued(by: cell) {
      cells[cells.count - 1].days = last.days.lowerBound...cell.days.upperBound
    } else if cells.count < Self.maxCells {
      cells.append(cell)
    } else {
      isCutShort = true
    }
  }
}
