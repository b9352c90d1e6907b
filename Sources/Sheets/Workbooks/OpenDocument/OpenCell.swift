import Wording

/// One cell of an .ods file, while its XML is read.
struct OpenCell {
  let tag: XMLTag

  /// What the spreadsheet showed.
  private var shown = ""
  /// How many elements are open within it.
  private var depth = 0
  private var paragraphCount = 0
  /// A comment or a drawing has paragraphs too, but deeper down.
  private var isInParagraph = false

  init(_ tag: XMLTag) { self.tag = tag }

  var byteCount: Int { shown.utf8.count + (tag[local: "string-value"]?.utf8.count ?? 0) }

  /// Takes what is within the cell, and gives true at its end.
  mutating func isEnded(by event: XMLEvent) throws -> Bool {
    switch event {
    case .start(let inner):
      depth += 1
      try start(inner)
    case .text(let text):
      if isInParagraph { shown += text }
    case .end:
      depth -= 1
      if depth == 0 { isInParagraph = false }
    }
    guard shown.utf8.count <= SheetLimits.cellBytes else { throw Fault.longCell }
    return depth < 0
  }

  /// `nil` if it is empty.
  var value: SavedValue? {
    // LibreOffice adds a type of its own, which alone tells a formula that failed.
    let types = Set(tag.attributes.filter { $0.key.hasSuffix(":value-type") }.values)
    if types.contains("error") { return .text("#VALUE!") }
    if let date = tag[local: "date-value"] { return .text(String(date.prefix { $0 != "T" })) }
    if let flag = tag[local: "boolean-value"] { return SavedValue(flag: flag == "true") }
    if !types.contains("string"), let saved = tag[local: "value"], let number = Double(saved) {
      let display = types.contains("percentage") ? .percent : CellStyles.Display(moneyIn: shown)
      return SavedValue(number, shownAs: display ?? .plain, dateSystem: .from1900, saved: saved)
    }
    if let text = tag[local: "string-value"]?.nonEmpty ?? shown.nonEmpty { return .text(text) }
    let hasResult = paragraphCount > 0 || !types.isEmpty
    let hasFormula = tag[local: "formula"] != nil
    return hasFormula && !hasResult ? .unsavedFormula : nil
  }

  private mutating func start(_ inner: XMLTag) throws {
    if depth == 1, inner.name == "p" {
      if paragraphCount > 0 { shown += "\n" }
      paragraphCount += 1
      isInParagraph = true
    }
    guard isInParagraph else { return }
    switch inner.name {
    case "s":
      let count = try min(inner.count("c"), SheetLimits.cellBytes + 1)
      shown += String(repeating: " ", count: count)
    case "tab": shown += "\t"
    case "line-break": shown += "\n"
    default: break
    }
  }
}
