import VacancyDomain
import VacancyFormats
import VacancyJSON
import VacancyStore

/// What an import or an undo did or, in a dry run, would do.
package struct ImportReport: Sendable {
  /// `nil` if nothing was written, as in a dry run.
  package internal(set) var id: Int?
  /// It was no dry run, and yet was not kept, as when it would have changed nothing.
  var isSkipped = false
  let undoes: Int?
  let files: [ImportedFile]
  let outcome: Outcome
  package let warnings: Remarks
  /// How the files were read.
  package let notes: Remarks
  var sheets: [SheetReading] = []

  /// Whether any setting, value or booking differs from what was stored.
  package var changesAnything: Bool { outcome.changesAnything }

  /// Whether a feed that blocked future nights is left with none.
  package var emptiesFeed: Bool { warnings.counts["feed_emptied"] != nil }

  /// The same report, of an import that was rolled back.
  var unwritten: ImportReport {
    var report = self
    report.id = nil
    report.isSkipped = true
    return report
  }

  package var json: [UInt8] {
    JSONWriter.object { json in
      json.put("id", id)
      json.put("dry_run", id == nil && !isSkipped)
      json.put("undoes", undoes)
      json.put(files)
      json.put("counts") { json in
        for (name, count) in counts { json.put(name, count) }
      }
      json.put("fields", each: changedFields) { json, changed in
        json.put("field", changed.field.name)
        json.put("changed", changed.count)
      }
      json.put("settings", each: outcome.settings.changes) { json, change in
        json.put("property", change.property)
        json.put("key", change.key)
        json.put("old", change.old)
        json.put("new", change.new)
      }
      json.put("changes", each: outcome.runs.all) { $0.put($1) }
      json.put("changes_complete", !outcome.runs.isCut)
      json.put("warnings", warnings)
      json.put("notes", notes)
      json.put(sheets: sheets)
    }
  }

  var changedFields: [(field: Field, count: Int)] {
    zip(Field.allCases, outcome.values.changed).filter { $1 > 0 }.map { ($0, $1) }
  }

  private var counts: [(StaticString, Int)] {
    let settings = outcome.settings
    let values = outcome.values
    let bookings = outcome.bookings
    return [
      ("rows", files.reduce(0) { $0 + $1.rows }), ("properties", outcome.properties),
      ("properties_created", settings.created), ("properties_changed", settings.replaced),
      ("properties_removed", settings.removed), ("values_changed", values.total),
      ("values_cleared", values.cleared),
      ("values_unchanged", values.unchanged), ("values_kept", values.kept),
      ("bookings_added", bookings.added),
      ("bookings_replaced", bookings.replaced), ("bookings_removed", bookings.removed),
      ("bookings_unchanged", bookings.unchanged), ("bookings_kept", bookings.kept),
      ("warnings", warnings.counts.values.reduce(0, +)),
    ]
  }
}

extension JSONWriter {
  package mutating func put(_ files: [ImportedFile]) {
    put("files", each: files) { json, file in
      json.put("name", file.name)
      json.put("format", file.format)
      json.put("rows", file.rows)
    }
  }

  /// Writes the members of one entry in the list of imports.
  package mutating func put(import past: PastImport) {
    put("id", past.id)
    put("at", past.madeAt)
    put("who", past.who)
    put(past.files)
    put("properties", past.someProperties)
    put("counts") { json in
      json.put("properties", past.propertyCount)
      json.put("settings_changed", past.changed.settings)
      json.put("values_changed", past.changed.values)
      json.put("bookings_changed", past.changed.bookings)
    }
    put("undoes", past.undoes)
    put("undone_by", past.undoneBy)
    put("can_be_undone", past.canBeUndone)
  }

  package mutating func put(_ name: StaticString, _ remarks: Remarks) {
    put(name, each: remarks.kept) { json, remark in
      json.put("kind", remark.kind)
      json.put("message", remark.message)
      json.put(phrasesOf: remark.wording)
    }
  }

  fileprivate mutating func put(_ run: ChangeRun) {
    put("property", run.property)
    put("room", run.series.room.nonEmpty)
    put("plan", run.series.plan.nonEmpty)
    put("feed", run.series.feed.nonEmpty)
    put("field", run.field.name)
    put("from", run.days.lowerBound)
    put("to", run.days.upperBound)
    put("old", run.old)
    put("new", run.new)
  }
}
