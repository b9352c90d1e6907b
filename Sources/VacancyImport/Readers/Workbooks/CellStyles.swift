/// Which of a workbook's styles show a number as a date. Nothing else tells a date from a number.
struct CellStyles {
  private static let maxStyles = 1_000_000
  /// The formats that need no definition, East Asian ones included.
  private static let builtInDates = Set([14...17, 22...22, 27...31, 36...36, 50...51, 54...54, 57...58].joined())

  private var isDateByFormat: [Int: Bool] = [:]
  private var formatByStyle: [Int] = []
  /// Other lists hold elements of the same names.
  private var list = ""

  mutating func take(_ event: XMLEvent) throws {
    if case .end(list) = event { list = "" }
    guard case .start(let tag) = event else { return }
    let format = tag["numFmtId"].flatMap { Int($0) } ?? 0
    switch (list, tag.name) {
    case (_, "numFmts"), (_, "cellXfs"): list = tag.name
    case ("numFmts", "numFmt"): isDateByFormat[format] = Self.showsDate(tag["formatCode"] ?? "")
    case ("cellXfs", "xf"): formatByStyle.append(format)
    default: break
    }
    guard isDateByFormat.count + formatByStyle.count <= Self.maxStyles else {
      throw Fault.final("The workbook is over the limit of a million styles. Save it as CSV.")
    }
  }

  func isDate(style: Int) -> Bool {
    guard formatByStyle.indices.contains(style) else { return false }
    return isDateByFormat[formatByStyle[style]] ?? Self.builtInDates.contains(formatByStyle[style])
  }

  /// Whether it has a day, year or month outside its literal text. Beside hours or seconds, `m` is minutes.
  private static func showsDate(_ format: String) -> Bool {
    let symbols = format.prefix(255).replacing(/"[^"]*"|\[[^\]]*\]|[\\_*]./, with: "").lowercased()
    guard !symbols.contains("#") else { return false }
    return symbols.contains { "dy".contains($0) } || symbols.contains("m") && !symbols.contains { "hs0".contains($0) }
  }
}
