/// How each of a workbook's styles shows a number. Nothing else tells a date or a percent from a plain number.
struct CellStyles {
  enum Display { case plain, date, percent }

  private static let maxStyles = 1_000_000
  /// The formats that need no definition: the Western ones, and those of East Asia and Thailand.
  private static let builtInDates = Set(
    [14...17, 22...22, 27...31, 34...36, 50...58, 71...74, 77...77, 81...81].joined())
  private static let builtInPercents = [9, 10, 67, 68]

  private var displayByFormat: [Int: Display] = [:]
  private var formatByStyle: [Int] = []
  /// The list that is open, since other lists hold elements of the same names.
  private var list = ""

  mutating func take(_ event: XMLEvent) throws {
    if case .end(list) = event { list = "" }
    guard case .start(let tag) = event else { return }
    let format = tag["numFmtId"].flatMap { Int($0) } ?? 0
    switch (list, tag.name) {
    case (_, "numFmts"), (_, "cellXfs"): list = tag.name
    case ("numFmts", "numFmt"): displayByFormat[format] = Self.display(ofFormat: tag["formatCode"] ?? "")
    case ("cellXfs", "xf"): formatByStyle.append(format)
    default: break
    }
    guard displayByFormat.count + formatByStyle.count <= Self.maxStyles else {
      throw Fault.final("The workbook is over the limit of a million styles. Save it as CSV.")
    }
  }

  func display(ofStyle style: Int) -> Display {
    guard formatByStyle.indices.contains(style) else { return .plain }
    let format = formatByStyle[style]
    if let defined = displayByFormat[format] { return defined }
    if Self.builtInDates.contains(format) { return .date }
    return Self.builtInPercents.contains(format) ? .percent : .plain
  }

  /// A date's format has a day, year or month outside its literal text. Beside hours or seconds, `m` is minutes.
  private static func display(ofFormat format: String) -> Display {
    let symbols = format.prefix(255).replacing(/"[^"]*"|\[[^\]]*\]|[\\_*]./, with: "").lowercased()
    if symbols.contains("%") { return .percent }
    guard !symbols.contains("#") else { return .plain }
    let hasDayOrYear = symbols.contains { "dy".contains($0) }
    let hasMonth = symbols.contains("m") && !symbols.contains { "hs0".contains($0) }
    return hasDayOrYear || hasMonth ? .date : .plain
  }
}
