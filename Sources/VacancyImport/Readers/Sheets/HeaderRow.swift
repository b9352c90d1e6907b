import VacancyDomain

/// One of a sheet's first rows, as a candidate for its header.
struct HeaderRow {
  /// How far down, past titles and notes, the header is looked for.
  static let searchedRows = 50

  let line: Int
  /// As they were written.
  let titles: [String]
  /// After `--column`. `nil` for one that it skips.
  let names: [String?]
  /// For each title that is a date.
  let dates: [DateText?]
  /// Any row that could be the header scores above every row that could not.
  let score: Int

  static let plainHeader = 2_000_000
  private static let wideHeader = 1_000_000

  private init(_ row: SheetRow, aliases: [ColumnAlias]) {
    line = row.line
    let width = 1 + ((0..<row.count).last { !row[$0].isEmpty } ?? 0)
    titles = (0..<width).map { row[$0].written }
    dates = (0..<width).map { DateText(row[$0].bytes) }
    let renamed = Dictionary(aliases.map { (Vocabulary.key($0.theirs), $0.ours) }) { $1 }
    // No name is this long, and so a long cell costs no time.
    names = titles.map { renamed[Vocabulary.key(String($0.prefix(200)))] ?? String($0.prefix(200)) }

    let known = names.compactMap { $0.flatMap { Vocabulary.rates.column($0) ?? Vocabulary.bookings.column($0) } }
    let dated = dates.count { $0 != nil }
    if dated == 0, known.count >= 2, known.contains(where: ["date", "from", "check_in"].contains) {
      score = Self.plainHeader + known.count
    } else if dated > 0, !known.isEmpty || dated == titles.count(where: { !$0.isEmpty }),
      !known.contains(where: ["date", "from", "to"].contains)
    {
      score = Self.wideHeader + dated + known.count
    } else {
      score = known.count
    }
  }

  /// The likeliest header, and what stopped the search if it could not go on.
  static func best(of source: some RowSource, aliases: [ColumnAlias]) -> (row: HeaderRow?, failure: (any Error)?) {
    var best: HeaderRow?
    var searched = 0
    do {
      try source.forEachRow { row in
        guard !row.isBlank else { return }
        let candidate = HeaderRow(row, aliases: aliases)
        if candidate.score > best?.score ?? -1 { best = candidate }
        searched += 1
        if candidate.score >= plainHeader || searched == searchedRows { throw StopReading() }
      }
    } catch {
      if !(error is StopReading) { return (best, error) }
    }
    return (best, nil)
  }

  var isPlausible: Bool { score >= Self.wideHeader }

  /// Whether a later row says the same again, as where files were joined.
  func isRepeated(by row: SheetRow) -> Bool {
    titles.indices.allSatisfy { row[$0].bytes.elementsEqual(titles[$0].utf8) }
  }
}

/// Ends a pass over a sheet that has found what it came for.
struct StopReading: Error {}
