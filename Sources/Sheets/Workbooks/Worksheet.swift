import Wording

/// One sheet of a workbook, of any kind.
///
/// Its cells are kept in a temporary file, since a merged range may be listed after those that it
/// fills.
package struct Worksheet: RowSource {
  /// What precedes each cell's text in the temporary file.
  private struct Entry: BitwiseCopyable {
    let row: Int
    let column: Int
    let length: Int
    let isNumber: Bool
  }

  private static let blockBytes = 1 << 18
  private static let maxMerges = 1_000_000

  package let dateSystem: DateSystem?
  private let cells: ScratchFile
  /// Parts of the temporary file, each of whole cells.
  private var blocks: [Range<Int>] = []
  private var unsaved: [UInt8] = []
  private var merges: [MergedRange] = []
  private var previous = CellPlace(row: 0, column: -1)
  private var rowBytes = 0
  private var sheetBytes = 0

  /// `fill` adds the cells row by row, from the left, and the merged ranges in any order.
  init(dateSystem: DateSystem?, fill: (inout Worksheet) throws -> Void) throws {
    self.dateSystem = dateSystem
    cells = try ScratchFile()
    try fill(&self)
    try save()
    merges.sort { $0.first < $1.first }
  }

  mutating func add(_ value: SavedValue, at place: CellPlace) throws {
    guard previous < place else { throw Fault.damagedWorkbook }
    guard place.row <= SheetLimits.rows + 1 else { throw Fault.tooManyRows }
    let (text, isNumber) = try Self.content(of: value, at: place)
    let length = text.utf8.count
    rowBytes = length + (place.row == previous.row ? rowBytes : 0)
    sheetBytes += length + 1
    previous = place
    // Shared texts and repeated cells let a small file stand for a vast sheet.
    guard sheetBytes <= SheetLimits.fileBytes else { throw ByteSource.tooLarge }
    guard rowBytes <= SheetLimits.rowBytes, place.column < CellPlace.columns else {
      throw Fault.longRow(line: place.row)
    }
    let entry = Entry(row: place.row, column: place.column, length: length, isNumber: isNumber)
    // An entry holds no references, so its bytes are all of it.
    withUnsafeBytes(of: entry) { unsaved += $0 }
    unsaved += text.utf8
    if unsaved.count >= Self.blockBytes { try save() }
  }

  mutating func merge(from first: CellPlace, to last: CellPlace) throws {
    guard first.row <= last.row, first.column <= last.column, last.column < CellPlace.columns else {
      throw Fault.damagedWorkbook
    }
    guard merges.count < Self.maxMerges else {
      throw Fault.final("It is over the limit of a million merged ranges.")
    }
    merges.append(MergedRange(first: first, last: last))
  }

  package func forEachRow(_ body: (SheetRow) throws -> Void) throws {
    var builder = RowBuilder(merges: merges)
    for block in blocks {
      var rest: ArraySlice<UInt8> = try cells.read(block.count, at: block.lowerBound)[...]
      while !rest.isEmpty {
        // These are the bytes of an entry, as `add` wrote them.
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

  private static func content(of value: SavedValue, at place: CellPlace) throws -> (String, Bool) {
    switch value {
    case .text(let text): return (text, false)
    case .number(let digits): return (digits, true)
    case .unsavedFormula:
      let message: Message =
        """
        The formula has no saved value. \
        Open the workbook in a spreadsheet, recalculate it and save it.
        """
      throw Fault(message, line: place.row, column: "cell \(place)")
    }
  }

  private mutating func save() throws {
    blocks.append(cells.size..<cells.size + unsaved.count)
    try unsaved.withUnsafeBytes(cells.append)
    unsaved.removeAll(keepingCapacity: true)
  }
}
