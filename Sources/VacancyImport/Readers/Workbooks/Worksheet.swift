import VacancyDomain

/// One sheet of a workbook.
///
/// Its XML is read once, into a temporary file, since merged ranges are listed after the cells that they fill.
struct Worksheet: RowSource {
  private struct Merge {
    let first: CellPlace
    let last: CellPlace
  }

  /// What precedes each cell's text in the temporary file.
  private struct Entry: BitwiseCopyable {
    let row: Int
    let column: Int
    let length: Int
    let isNumber: Bool
  }

  private typealias Content = (text: ArraySlice<UInt8>, isNumber: Bool)

  private static let blockBytes = 1 << 18
  private static let maxMerges = 1_000_000

  let serialEpoch: Day?
  private let cells: ScratchFile
  /// Each holds whole cells.
  private var blocks: [Range<Int>] = []
  private var merges: [Merge] = []

  init(_ part: String, of workbook: Workbook) throws {
    serialEpoch = workbook.epoch
    cells = try ScratchFile()
    var reader = CellReader(workbook)
    var block: [UInt8] = []
    var (previous, textBytes, rowBytes) = (CellPlace(row: 0, column: -1), 0, 0)
    try workbook.read(part) { event in
      if case .start(let tag) = event, tag.name == "mergeCell" { try addMerge(tag["ref"] ?? "") }
      guard let (place, value) = try reader.take(event) else { return }
      guard previous < place else { throw ZipFile.damaged }
      guard place.row <= ImportLimits.rows + 1 else { throw Intake.tooManyRows }
      let (text, isNumber) = try Self.content(of: value, at: place)
      rowBytes = (place.row == previous.row ? rowBytes : 0) + text.utf8.count
      (previous, textBytes) = (place, textBytes + text.utf8.count)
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
    let row = SheetRow()
    var contents: [Content] = []
    var (line, filled) = (0, 0)
    var waiting = merges[...]
    var open: [(merge: Merge, content: Content)] = []

    func put(_ content: Content, at column: Int) throws {
      // A small file can stand for a vast sheet, through merged ranges and the gaps between cells.
      filled += content.text.count + max(1, column - contents.count)
      guard filled <= ImportLimits.fileBytes else { throw ByteSource.tooLarge }
      contents += repeatElement(Content([], false), count: max(0, column + 1 - contents.count))
      contents[column] = content
    }

    func endRow() throws {
      open.removeAll { $0.merge.last.row < line }
      var taken = -1
      while let merge = waiting.first, merge.first.row <= line {
        waiting.removeFirst()
        guard merge.first.row == line, merge.first.column < contents.count else { continue }
        // No spreadsheet lets ranges overlap.
        guard merge.first.column > taken else { throw ZipFile.damaged }
        taken = merge.last.column
        let (text, isNumber) = contents[merge.first.column]
        open.append((merge, (Array(text)[...], isNumber)))
      }
      for (merge, content) in open {
        for column in merge.first.column...merge.last.column { try put(content, at: column) }
      }
      guard open.reduce(0, { $0 + $1.content.text.count }) <= ImportLimits.rowBytes else { throw ZipFile.damaged }
      row.start(line: line)
      // The row copies each text.
      for (text, isNumber) in contents { try text.withUnsafeBufferPointer { try row.append($0, isNumber: isNumber) } }
      if !contents.isEmpty { try body(row) }
      contents.removeAll(keepingCapacity: true)
    }

    for block in blocks {
      var rest: ArraySlice<UInt8> = try cells.read(block.count, at: block.lowerBound)[...]
      while !rest.isEmpty {
        // These are the bytes of an entry, as `init` wrote them.
        let entry = rest.withUnsafeBytes { $0.loadUnaligned(as: Entry.self) }
        rest = rest.dropFirst(MemoryLayout<Entry>.size)
        if entry.row != line { try endRow() }
        line = entry.row
        try put((rest.prefix(entry.length), entry.isNumber), at: entry.column)
        rest = rest.dropFirst(entry.length)
      }
    }
    try endRow()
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
    merges.append(Merge(first: first, last: last))
  }

  private mutating func save(_ block: inout [UInt8]) throws {
    blocks.append(cells.size..<cells.size + block.count)
    try block.withUnsafeBytes(cells.append)
    block.removeAll(keepingCapacity: true)
  }
}
