import Sheets
import VacancyDomain
import VacancyJSON

/// What every reader feeds. It checks each change and stages it; nothing is locked or written until
/// all files are read.
///
/// A reader wraps each row, element or event in `row`, and throws a `Fault` for what is wrong with
/// it.
package final class Intake {
  private static var rowsBetweenReports: Int { 1 << 16 }

  /// A file of the import, and how many rows were read of it.
  package struct File {
    package let name: String
    package let format: String
    package fileprivate(set) var rows = 0
  }

  package let options: ImportOptions
  let now: Instant
  let catalog: any Catalog
  let stage: any Stage
  var directory = Directory()
  package internal(set) var labels = Labels()
  /// How each sheet was read.
  package internal(set) var sheets: [SheetReading] = []
  var operationCount = 0

  package private(set) var files: [File] = []
  private(set) var faults: [Fault] = []
  package private(set) var warnings = Remarks()
  package private(set) var notes = Remarks()
  /// Of the row that is being read.
  private(set) var line: Int?

  private let progress: (String) -> Void
  private(set) var rows = 0
  package private(set) var bookingRows = 0
  private var nights = 0
  private var nightsOfRow = 0

  package init(
    _ options: ImportOptions, catalog: any Catalog, stage: any Stage, now: Instant,
    progress: @escaping (String) -> Void
  ) {
    self.options = options
    self.catalog = catalog
    self.stage = stage
    self.now = now
    self.progress = progress
  }

  /// Every property that has been named, in the order of their keys.
  package var properties: [NamedProperty] {
    directory.named.values.sorted { $0.code.key < $1.code.key }
  }

  /// Reads one file with `body`. A fault that it throws ends this file, but the next is still
  /// checked. With no format, the file is only being looked at, and is left out of the report.
  func file(_ name: String, format: String?, _ body: () throws -> Void) throws {
    files.append(File(name: name, format: format ?? ""))
    rows = 0
    line = nil
    defer { if format == nil { files.removeLast() } else { files[files.count - 1].rows = rows } }
    do {
      try body()
    } catch let fault as Fault {
      try refuse(fault)
    } catch let refusal as JSONRefusal {
      for fault in refusal.faults {
        try refuse(Fault(fault.message, column: fault.path.nonEmpty))
      }
    }
  }

  /// Reads one row with `body`. A fault that it throws is noted, and reading goes on until there
  /// are too many.
  @inline(__always)
  func row(line: Int?, path: @autoclosure () -> String? = nil, _ body: () throws -> Void) throws {
    self.line = line
    nightsOfRow = 0
    defer { self.line = nil }
    rows += 1
    if rows.isMultiple(of: Self.rowsBetweenReports) {
      progress("Reading \(fileName.printable): \(grouped(rows)) rows")
    }
    do {
      guard rows <= SheetLimits.rows else { throw Fault.tooManyRows }
      try stage.makeRoom()
      try body()
    } catch var fault as Fault {
      fault.column = path() ?? fault.column
      try refuse(fault)
    }
  }

  /// Stages a whole booking, or one row of one. A file's rows that have the same reference are one
  /// booking.
  func add(_ facts: BookingFacts, to property: NamedProperty, isWhole: Bool) throws {
    try stage.makeRoom()
    let row = BookingRow(
      facts: facts, isWhole: isWhole, file: files.count - 1, order: bookingRows, line: line ?? 0)
    bookingRows += 1
    property.stage.add(row)
  }

  /// Takes back the count of a row that will be read again.
  func forgetRow() {
    rows -= 1
    nights -= nightsOfRow
  }

  /// Stages values whose nights are not among those of the row, such as one range of several in a
  /// message.
  func addition(_ body: () throws -> Void) throws {
    nightsOfRow = 0
    try stage.makeRoom()
    try body()
  }

  /// Notes a fault, in this file and row unless it says otherwise.
  func refuse(_ fault: Fault) throws {
    var fault = fault
    fault.file = fault.file ?? fileName
    fault.line = fault.line ?? line
    if !faults.contains(fault) { faults.append(fault) }
    if fault.isFinal || faults.count >= ImportLimits.faults {
      throw ImportRefusal(faults, sheets: sheets)
    }
  }

  /// Warns of something in this file and row. `kind` is a word for programs, such as
  /// `unknown_column`.
  func warn(_ kind: String, from day: Day? = nil, _ message: @autoclosure () -> Message) {
    let place = fileName.printable
    guard let line else { return warnings.add(kind, from: day, "\(place): \(message())") }
    warnings.add(kind, from: day, "\(place), line \(line): \(message())")
  }

  /// Says how this file was read.
  func note(_ kind: String, _ message: Message) {
    notes.add(kind, "\(fileName.printable): \(message)")
  }

  /// Counts a row's nights once, however many fields it sets.
  @inline(__always)
  func count(nights wanted: Int) throws {
    guard wanted > nightsOfRow else { return }
    nights += wanted - nightsOfRow
    nightsOfRow = wanted
    guard nights <= ImportLimits.nights else {
      throw Fault.final(
        "The import is over the limit of 100 million nights, once ranges are expanded. Split it.")
    }
  }

  var fileName: String { files.last?.name ?? "" }

}
