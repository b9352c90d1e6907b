/// A copy of a row, which can be kept.
struct TextRow {
  let line: Int
  /// Without the empty ones at its end.
  let cells: [String]
  private let isNumber: [Bool]

  init(_ row: SheetRow) {
    line = row.line
    let lastFilled = (0..<row.count).last { !row[$0].isEmpty } ?? 0
    cells = (0...lastFilled).map { row[$0].written }
    isNumber = (0...lastFilled).map { row[$0].isNumber }
  }

  /// Empty past the row's end.
  subscript(column: Int) -> String { column < cells.count ? cells[column] : "" }

  func holdsNumber(in column: Int) -> Bool { column < cells.count && isNumber[column] }

  /// About how much memory it takes.
  var byteCount: Int { cells.reduce(0) { $0 + $1.utf8.count + 16 } }

  /// Its different texts, in order.
  var distinctTexts: [String] { cells.filter { !$0.isEmpty }.distinct }

  /// It has one text, which starts at the left edge and may be merged across the sheet.
  var isTitle: Bool { !cells[0].isEmpty && cells.allSatisfy { $0.isEmpty || $0 == cells[0] } }
}

/// The first rows of a sheet, among which its header is looked for.
struct Opening {
  /// How far down, past titles and notes, the header may be.
  static let maxRows = 50
  private static let maxBytes = 4 << 20

  private(set) var rows: [TextRow] = []
  /// The likeliest header in Vacancy's own names.
  private(set) var ownHeader: HeaderRow?
  /// What stopped the reading early, if anything did.
  private(set) var failure: (any Error)?

  private let aliases: [ColumnAlias]

  /// Below a header that leaves no doubt, and has something to load, it ends at the first row with
  /// a number.
  init(of source: some RowSource, aliases: [ColumnAlias]) {
    self.aliases = aliases
    var bytes = 0
    do {
      try source.forEachRow { row in
        guard !row.isBlank else { return }
        let copy = TextRow(row)
        rows.append(copy)
        if let ownHeader, ownHeader.isCertain, !ownHeader.namesOnlyKeys {
          if copy.cells.joined().contains(where: \.isNumber) { throw StopReading() }
        } else {
          let candidate = HeaderRow(copy, aliases: aliases, dialect: .own)
          if ownHeader.map({ candidate.rank > $0.rank }) ?? true { ownHeader = candidate }
        }
        bytes += copy.byteCount
        if rows.count == Self.maxRows || bytes > Self.maxBytes { throw StopReading() }
      }
    } catch is StopReading {
    } catch {
      failure = error
    }
  }

  /// The likeliest header in any language.
  var translatedHeader: HeaderRow? {
    rows.map { HeaderRow($0, aliases: aliases, dialect: .translated) }.max { $0.rank < $1.rank }
  }
}

/// Ends a pass over a sheet that has found what it came for.
struct StopReading: Error {}

extension Sequence where Element: Hashable {
  /// The first of each value, in order.
  var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
