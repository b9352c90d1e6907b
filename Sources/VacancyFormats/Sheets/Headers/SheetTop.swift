import Sheets

/// The first rows of a sheet, among which its header is looked for.
struct SheetTop {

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
          let isBetter = ownHeader.map { candidate.rank > $0.rank } ?? true
          if isBetter { ownHeader = candidate }
        }
        bytes += copy.byteCount
        if rows.count == SheetLimits.rowsAboveHeader || bytes > Self.maxBytes {
          throw StopReading()
        }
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
