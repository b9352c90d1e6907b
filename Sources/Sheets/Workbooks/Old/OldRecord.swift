/// One record of an .xls workbook, in the format that is called BIFF.
struct OldRecord {
  /// Those that matter here.
  enum Kind: Int {
    case formula = 0x06
    case end = 0x0A
    case password = 0x2F
    case continuation = 0x3C
    case sheet = 0x85
    case numbers = 0xBD
    case style = 0xE0
    case mergedRanges = 0xE5
    case sharedTexts = 0xFC
    case calculatedBy = 0x1C1
    case number = 0x203
    case flagOrError = 0x205
    case formulaText = 0x207
    case shortNumber = 0x27E
    case format = 0x41E
    case start = 0x809
  }

  private static let maxBytes = 8224
  private static let blankSector = [UInt8](repeating: 0, count: 512)

  let kind: Kind?
  let body: ArraySlice<UInt8>

  /// The two bytes at an offset, which is the width of most fields.
  func field(at offset: Int) throws -> Int { try body.number(at: offset, width: 2) }

  /// Of a record that holds a cell.
  func place() throws -> CellPlace { try CellPlace(row: field(at: 0) + 1, column: field(at: 2)) }

  /// The text that follows its length. Before Excel 97, no byte says how wide its characters are.
  func text(lengthAt offset: Int, width: Int, isUnicode: Bool) throws -> String {
    let length = try body.number(at: offset, width: width)
    var rest = body.dropFirst(offset + width)
    let flags = isUnicode ? rest.popFirst() ?? 0 : 0
    let isWide = flags & 1 == 1
    let units = isWide ? rest.utf16Units : rest.map(UInt16.init)
    return String(decoding: units.prefix(length), as: UTF16.self)
  }

  /// Lends each record of the part that starts a stream: the workbook's own, or one sheet's.
  ///
  /// A part that does not run unbroken to its end is damaged. FreeXL would give what came before.
  static func forEach(in stream: ArraySlice<UInt8>, _ handle: (OldRecord) throws -> Void) throws {
    var rest = stream
    // A chart is a part within its sheet's.
    var depth = 0
    var holdsCells = false
    repeat {
      let type = try rest.number(at: 0, width: 2)
      let length = try rest.number(at: 2, width: 2)
      let record = OldRecord(kind: Kind(rawValue: type), body: rest.dropFirst(4).prefix(length))
      rest = rest.dropFirst(4 + length)
      if record.kind == .start { depth += 1 }
      guard type != 0, depth > 0, length <= maxBytes, record.body.count == length else {
        throw Fault.damagedWorkbook
      }
      if record.kind != .continuation {
        holdsCells = record.kind == .sharedTexts || record.kind == .numbers
      }
      // Such a record is long enough for a lost sector to lie wholly within it.
      if holdsCells, record.body.firstRange(of: blankSector) != nil { throw Fault.damagedWorkbook }
      if depth == 1 { try handle(record) }
      if record.kind == .end { depth -= 1 }
    } while depth > 0
  }
}
