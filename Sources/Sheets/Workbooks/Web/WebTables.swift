import Foundation
import Wording

/// Lays a page's tables out one below the other, as a spreadsheet does when it opens the page.
///
/// A line of text outside them becomes a row of its own, since it may be a title.
struct WebTables {
  private static let unseen: Set = [
    "title", "script", "style", "xml", "comment", "select", "button",
  ]
  private static let lineBreaks: Set = ["br", "p", "div", "li", "caption", "h1", "h2", "h3", "h4"]

  /// The last row that has begun, and the first column that is still free in it.
  private var next = CellPlace(row: 0, column: 0)
  /// By column: the last row that a cell from above reaches.
  private var reach: [Int: Int] = [:]
  /// The cell that is open.
  private var cell: XMLTag?
  private var text = ""
  /// The lines of text since the last row.
  private var prose: [String] = []
  private var unseenDepth = 0

  mutating func take(_ event: XMLEvent, into sheet: inout Worksheet) throws {
    switch event {
    case .start(let tag) where Self.unseen.contains(tag.name): unseenDepth += 1
    case .end(let name) where Self.unseen.contains(name): unseenDepth -= 1
    case _ where unseenDepth > 0: break
    case .start(let tag): try start(tag, in: &sheet)
    case .end("td"), .end("th"): try endCell(in: &sheet)
    case .end("table"):
      // An empty row parts it from what follows.
      next = CellPlace(row: next.row + 1, column: 0)
      reach = [:]
    case .end(let name): if name != "br", Self.lineBreaks.contains(name) { breakLine() }
    case .text(let more):
      text += more.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
        .joined(separator: " ")
      guard text.utf8.count <= SheetLimits.cellBytes else { throw Fault.longCell }
    }
  }

  /// Adds the lines below the last table that pass `isNote`. Most are a page's footer.
  mutating func finish(into sheet: inout Worksheet, keeping isNote: (String) -> Bool) throws {
    breakLine()
    prose = prose.filter(isNote)
    try addProse(to: &sheet)
  }

  private mutating func start(_ tag: XMLTag, in sheet: inout Worksheet) throws {
    switch tag.name {
    case "table":
      // A cell that holds a table only lays the page out.
      cell = nil
      breakLine()
    case "tr":
      try endCell(in: &sheet)
      breakLine()
      try addProse(to: &sheet)
      next = CellPlace(row: next.row + 1, column: 0)
    case "td", "th":
      try endCell(in: &sheet)
      breakLine()
      next.row = max(1, next.row)
      cell = tag
    default:
      if Self.lineBreaks.contains(tag.name) { breakLine() }
    }
  }

  private mutating func endCell(in sheet: inout Worksheet) throws {
    guard let tag = cell.take() else { return }
    while reach[next.column, default: 0] >= next.row { next.column += 1 }
    func span(_ name: String) -> Int {
      let stated = tag[name].flatMap { Int($0) } ?? 1
      return min(max(1, stated), 1000)
    }
    let first = next
    let last = CellPlace(
      row: first.row + span("rowspan") - 1, column: first.column + span("colspan") - 1)
    guard last.column < CellPlace.columns else { throw Fault.longRow(line: first.row) }
    next.column = last.column + 1
    if last.row > first.row {
      for column in first.column...last.column { reach[column] = last.row }
    }
    guard let content = takeText() else { return }
    try sheet.add(.text(content), at: first)
    if last != first { try sheet.merge(from: first, to: last) }
  }

  private mutating func breakLine() {
    if cell != nil {
      text += "\n"
    } else if let line = takeText(), prose.count < SheetLimits.rowsAboveHeader {
      prose.append(line)
    }
  }

  private mutating func addProse(to sheet: inout Worksheet) throws {
    for line in prose {
      next = CellPlace(row: next.row + 1, column: 0)
      try sheet.add(.text(line), at: next)
    }
    prose = []
  }

  /// The text so far as a browser shows it, with each run of spaces as one.
  private mutating func takeText() -> String? {
    defer { text = "" }
    let lines = text.split(separator: "\n").map { line in
      line.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }
    return lines.filter { !$0.isEmpty }.joined(separator: "\n").nonEmpty
  }
}
