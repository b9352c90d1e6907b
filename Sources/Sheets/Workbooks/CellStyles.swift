/// How each of a workbook's styles shows a number. Nothing else tells a date or a percent from a
/// plain number.
struct CellStyles {
  enum Display: Equatable {
    case plain, date, percent
    case money(sign: Character)

    /// Of a text or a format with one of the signs that are mistaken for each other.
    init?(moneyIn text: some StringProtocol) {
      guard let sign = text.first(where: "$€£".contains) else { return nil }
      self = .money(sign: sign)
    }

    /// What follows the digits.
    var suffix: String {
      if case .money(let sign) = self { " \(sign)" } else { "" }
    }
  }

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
    case ("numFmts", "numFmt"): try define(format: format, as: tag["formatCode"] ?? "")
    case ("cellXfs", "xf"): try addStyle(format: format)
    default: break
    }
  }

  mutating func define(format: Int, as code: String) throws {
    displayByFormat[format] = Self.display(ofFormat: code)
    try checkCount()
  }

  /// Styles are numbered in the order in which they are added.
  mutating func addStyle(format: Int) throws {
    formatByStyle.append(format)
    try checkCount()
  }

  private func checkCount() throws {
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

  /// A date's format has a day, year or month outside its literal text. Beside hours or seconds,
  /// `m` is minutes.
  private static func display(ofFormat format: String) -> Display {
    // Text in quotes, a colour or locale in brackets, and a character that is escaped or pads.
    let literalText = /"[^"]*"|\[[^\]]*\]|[\\_*]./
    let symbols = format.prefix(255).replacing(literalText, with: "").lowercased()
    if symbols.contains("%") { return .percent }
    // A currency or a language is given as in `[$€-407]`, where the first sign is not shown.
    let number = Display(moneyIn: format.prefix(255).replacing("[$", with: "")) ?? .plain
    guard !symbols.contains("#") else { return number }
    let hasDayOrYear = symbols.contains { "dy".contains($0) }
    let hasMonth = symbols.contains("m") && !symbols.contains { "hs0".contains($0) }
    return hasDayOrYear || hasMonth ? .date : number
  }
}
