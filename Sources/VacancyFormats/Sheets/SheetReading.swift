import VacancyDomain
import VacancyJSON

/// How one sheet was understood, for the report and for a refusal.
package struct SheetReading: Sendable {
  enum Shape: String {
    case rates, bookings, wide
    case periodsDown = "periods_down"
    case periodsAcross = "periods_across"
  }

  struct Column {
    let title: String
    /// Our name for it, or `nil` if it is skipped.
    let meaning: String?
    /// It is skipped because nothing says what it holds.
    var isUnplaced = false
  }

  struct Period {
    let written: String
    let nights: ClosedRange<Day>
  }

  /// Columns and periods past this many are left out.
  static let maxListed = 200

  let file: String
  let headerLine: Int
  let shape: Shape
  /// `airbnb` or `booking.com`, if the sheet is an export of theirs.
  var system: String?
  var columns: [Column] = []
  /// What `--column` could make of a column.
  var columnChoices: [String] = []
  /// What a table's cells hold.
  var priceBasis: PriceBasis?
  var periods: [Period] = []
  var dates: ImportOptions.DateOrder?
  var decimal: ImportOptions.DecimalMark?
}

extension JSONWriter {
  /// Adds the member `sheets`.
  package mutating func put(sheets readings: [SheetReading]) {
    put("sheets", each: readings) { json, reading in
      json.put("file", reading.file)
      json.put("header_line", reading.headerLine)
      json.put("shape", reading.shape.rawValue)
      json.put("system", reading.system)
      json.put("columns", each: Array(reading.columns.prefix(SheetReading.maxListed))) {
        json, column in
        json.put("title", column.title)
        json.put("read_as", column.meaning)
        json.put("unplaced", column.isUnplaced)
      }
      json.put("column_choices", reading.columnChoices)
      json.put("as", reading.priceBasis?.rawValue)
      json.put("periods", each: Array(reading.periods.prefix(SheetReading.maxListed))) {
        json, period in
        json.put("written", period.written)
        json.put("from", period.nights.lowerBound)
        json.put("to", period.nights.upperBound)
      }
      json.put("dates", reading.dates?.rawValue)
      json.put("decimal", reading.decimal?.rawValue)
    }
  }
}
