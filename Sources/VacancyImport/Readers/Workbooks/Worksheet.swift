import VacancyDomain

/// One sheet of a workbook.
///
/// Its XML is read once, into a temporary file, since merged ranges are listed after the cells that they fill.
struct Worksheet: RowSource {
  /// What precedes each cell's text in the temporary file.
  private struct Entry: BitwiseCopyable {
    let row: Int
    let column: Int
    let length: Int
    let isNumber: Bool
  }

  private static let blockBytes = 1 << 18
  private static let maxMerges = 1_000_000

  let serialEpoch: Day?
  private let cells: ScratchFile
  /// Parts of the temporary file, each of whole cells.
  private var blocks: [Range<Int>] = []
  private var merges: [MergedRange] = []

  init(_ part: String, of workbook: Workbook) throws {
    serialEpoch = workbook.epoch
    cells = try ScratchFile()
    var reader = CellReader(workbook)
    var block: [UInt8] = []
    var previous = CellPlace(row: 0, column: -1)
    var textBytes = 0
    var rowBytes = 0
    try workbook.read(part) { event in
      if case .start(let tag) = event, tag.name == "mergeCell" { try addMerge(tag["ref"] ?? "") }
      guard let (place, value) = try reader.take(event) else { return }
      guard previous < place else { throw ZipFile.damaged }
      guard place.row <= ImportLimits.rows + 1 else { throw Intake.tooManyRows }
      let (text, isNumber) = try Self.content(of: value, at: place)
      if place.row != previous.row { rowBytes = 0 }
      rowBytes += text.utf8.count
      textBytes += text.utf8.count
      previous = place
      guard rowBytes <= ImportLimits.rowBytes else {
        throw Fault.final("The row is over the limit of 16 MiB.", line: place.row)
      }
      guard textBytes <= ImportLimits.fileBytes else { throw ByteSource.tooLarge }
      let entry = Entry(row: place.row, column: place.column, length: text.utf8.count, isNumber: isNumber)
      // An entry holds no references, so its bytes are all of it.
      withUnsafeBytes(of: entry) { block += $0 }
      block += text.utf8
      if block.count >= Self.blockBytes { try save(&block) }
    }
    try save(&block)
    merges.sort { $0.first < $1.first }
  }

  func forEachRow(_ body: (SheetRow) throws -> Void) throws {
    var builder = RowBuilder(merges: merges)
    for block in blocks {
      var rest: ArraySlice<UInt8> = try cells.read(block.count, at: block.lowerBound)[...]
      while !rest.isEmpty {
        // These are the bytes of an entry, as `init` wrote them.
        let entry = rest.withUnsafeBytes { $0.loadUnaligned(as: Entry.self) }
        rest = rest.dropFirst(MemoryLayout<Entry>.size)
        if entry.row != builder.line { try builder.finishRow(body) }
        builder.line = entry.row
        try builder.put((rest.prefix(entry.length), entry.isNumber), at: entry.column)
        rest = rest.dropFirst(entry.length)
      }
    }
    try builder.finishRow(body)
  }

  private static func content(of value: CellReader.Value, at place: CellPlace) throws -> (String, isNumber: Bool) {
    switch value {
    case .text(let text): return (text, false)
    case .number(let digits): return (digits, true)
    case .unsavedFormula:
      throw Fault(
        "The formula has no saved value. Open the workbook in a spreadsheet, recalculate it and save it.",
        line: place.row, column: "cell \(place)")
    }
  }

  private mutating func addMerge(_ range: String) throws {
    let corners = try range.split(separator: ":").map(CellPlace.init)
    guard let first = corners.first, let last = corners.last, first.row <= last.row, first.column <= last.column else {
      throw ZipFile.damaged
    }
    guard merges.count < Self.maxMerges else { throw Fault.final("It is over the limit of a million merged ranges.") }
    merges.append(MergedRange(first: first, last: last))
  }

  private mutating func save(_ block: inout [UInt8]) throws {
    blocks.append(cells.size..<cells.size + block.count)
    try block.withUnsafeBytes(cells.append)
    block.removeAll(keepingCapacity: true)
  }
}
