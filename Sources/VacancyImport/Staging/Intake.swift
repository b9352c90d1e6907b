import VacancyDomain
import VacancyJSON
import VacancyStore

/// What every reader feeds. It checks each change and stages it; nothing is locked or written until
/// all files are read.
///
/// A reader wraps each row, element or event in `row`, and throws a `Fault` for what is wrong with
/// it.
final class Intake {
  let options: ImportOptions
  let now: Instant
  let database: Database
  let spool: Spool
  var directory = Directory()
  var labels = Labels()
  /// How each sheet was read.
  var sheets: [SheetReading] = []
  var operationCount = 0
  /// A hash of each file's price changes, by its index in `files`.
  var priceChangeDigests: [Int: [UInt8]] = [:]

  private(set) var files: [ImportedFile] = []
  private(set) var faults: [Fault] = []
  private(set) var warnings = Remarks()
  private(set) var notes = Remarks()
  /// Of the row that is being read.
  private(set) var line: Int?

  private let progress: (String) -> Void
  private(set) var rows = 0
  private(set) var bookingRows = 0
  private var nights = 0
  private var nightsOfRow = 0

  init(
    _ options: ImportOptions, database: Database, now: Instant, memory: Int,
    progress: @escaping (String) -> Void
  ) {
    self.options = options
    self.database = database
    self.now = now
    self.progress = progress
    spool = Spool(capacity: memory)
  }

  /// Reads one file with `body`. A fault that it throws ends this file, but the next is still
  /// checked. With no format, the file is only being looked at, and is left out of the report.
  func file(_ name: String, format: String?, _ body: () throws -> Void) throws {
    files.append(ImportedFile(name: name, format: format ?? "", rows: 0))
    rows = 0
    line = nil
    defer { if format == nil { files.removeLast() } else { files[files.count - 1].rows = rows } }
    do {
      try body()
    } catch let fault as Fault {
      try refuse(fault)
    } catch let refusal as JSONRefusal {
      for fault in refusal.faults { try refuse(Fault(fault.message, column: fault.path.nonEmpty)) }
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
    if rows & 0xFFFF == 0 { progress("Reading \(fileName.printable): \(grouped(rows)) rows") }
    do {
      guard rows <= ImportLimits.rows else { throw Self.tooManyRows }
      try spool.makeRoom()
      try body()
    } catch var fault as Fault {
      fault.column = path() ?? fault.column
      try refuse(fault)
    }
  }

  /// Stages a whole booking, or one row of one. A file's rows that have the same reference are one
  /// booking.
  func add(_ facts: BookingFacts, to property: StagedProperty, isWhole: Bool) throws {
    try spool.makeRoom()
    let row = BookingRow(
      facts: facts, isWhole: isWhole, file: files.count - 1, order: bookingRows, line: line ?? 0)
    bookingRows += 1
    property.bookings = property.bookings ?? BookingLog()
    property.bookings?.add(row, spool: spool)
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
    try spool.makeRoom()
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
  func warn(_ kind: String, _ message: @autoclosure () -> String) {
    let name = fileName
    let lineText = line.map { ", line \($0)" } ?? ""
    warnings.add(kind, "\(name.printable)\(lineText): \(message())")
  }

  /// Warns of something in a file that has been read.
  func warn(_ kind: String, about name: String, _ message: String) {
    warnings.add(kind, "\(name.printable): \(message)")
  }

  /// Says how this file was read.
  func note(_ kind: String, _ message: String) {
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

  static let tooManyRows = Fault.final("The file is over the limit of 20 million rows. Split it.")
}

/// A count with commas between its thousands.
func grouped(_ count: Int) -> String {
  count < 1000
    ? String(count) : grouped(count / 1000) + "," + String(1000 + count % 1000).dropFirst()
}
