import Foundation
import VacancyDomain

/// A cell's place, with rows from 1 as a spreadsheet shows them, and columns from 0.
struct CellPlace: Comparable, CustomStringConvertible {
  static let columns = 16_384

  var row: Int
  var column: Int

  init(row: Int, column: Int) {
    self.row = row
    self.column = column
  }

  /// Reads a name such as `B12`.
  init(_ name: some StringProtocol) throws {
    let letters = name.utf8.prefix(3).prefix { $0 &- UInt8(ascii: "A") < 26 }
    column = letters.reduce(0) { 26 * $0 + Int($1 - UInt8(ascii: "A")) + 1 } - 1
    guard column >= 0, column < Self.columns, let row = Int32(name.dropFirst(letters.count)), row > 0 else {
      throw ZipFile.damaged
    }
    self.row = Int(row)
  }

  var description: String {
    let quotients = sequence(first: column) { $0 < 26 ? nil : $0 / 26 - 1 }
    let letters = quotients.map { UInt8(ascii: "A") + UInt8($0 % 26) }
    return String(decoding: letters.reversed(), as: UTF8.self) + "\(row)"
  }

  static func < (left: CellPlace, right: CellPlace) -> Bool { (left.row, left.column) < (right.row, right.column) }
}

/// Turns the XML of a worksheet into cells.
struct CellReader {
  enum Value {
    case text(String)
    /// With a decimal point, and no exponent.
    case number(String)
    case unsavedFormula
  }

  private let workbook: Workbook
  private var place = CellPlace(row: 0, column: -1)
  /// The cell that is open.
  private var cell: XMLTag?
  private var hasFormula = false
  private var hasValue = false
  private var content = RichText()

  init(_ workbook: Workbook) { self.workbook = workbook }

  /// Gives a cell at its end, unless it is empty. Rows and cells with no name follow the one before.
  mutating func take(_ event: XMLEvent) throws -> (place: CellPlace, value: Value)? {
    switch (event, cell) {
    case (.start(let tag), nil) where tag.name == "row":
      let stated = try tag["r"].map { number in try CellPlace("A" + number).row }
      place = CellPlace(row: stated ?? place.row + 1, column: -1)
    case (.start(let tag), nil) where tag.name == "c":
      place = try tag["r"].map(CellPlace.init) ?? CellPlace(row: place.row, column: place.column + 1)
      guard place.column < CellPlace.columns else { throw ZipFile.damaged }
      cell = tag
      hasFormula = false
      hasValue = false
    case (.end("c"), let tag?):
      cell = nil
      return try value(of: tag, saved: content.finish()).map { (place, $0) }
    case (_, _?):
      if case .end("f") = event { hasFormula = true }
      if case .end("v") = event { hasValue = true }
      try content.take(event)
    default: break
    }
    return nil
  }

  private func value(of tag: XMLTag, saved: String) throws -> Value? {
    let type = tag["t"] ?? "n"
    if hasFormula {
      let givesEmptyText = type == "str" && hasValue
      let isPlaceholder = saved == "0" && workbook.wantsRecalculation
      if (saved.isEmpty && !givesEmptyText) || isPlaceholder { return .unsavedFormula }
    }
    guard !saved.isEmpty else { return nil }
    switch type {
    case "s":
      guard let text = Int(saved).flatMap({ workbook.strings[$0] }) else { throw ZipFile.damaged }
      return text.isEmpty ? nil : .text(text)
    case "b": return .text(["0", "false"].contains(saved) ? "FALSE" : "TRUE")
    case "d": return .text(String(saved.prefix { $0 != "T" }))
    case "n":
      let style = tag["s"].flatMap { Int($0) } ?? 0
      return number(saved, shownAs: workbook.styles.display(ofStyle: style))
    default: return .text(saved)
    }
  }

  private func number(_ saved: String, shownAs display: CellStyles.Display) -> Value {
    guard let number = Double(saved) else { return .text(saved) }
    if display == .date, (0..<400_000).contains(number) {
      // Midnight may be saved as a hair less than a whole day.
      return .text((workbook.epoch + Int(number + 1e-8)).description)
    }
    if display == .percent, let percent = ExactDecimal(shownFor: 100 * number) { return .number("\(percent)%") }
    if saved.utf8.count <= 15, ExactDecimal(saved) != nil { return .number(saved) }
    return ExactDecimal(shownFor: number).map { .number($0.description) } ?? .text(saved)
  }
}

extension ExactDecimal {
  /// A number as a spreadsheet shows it: 110.00000000000001 is 110.
  ///
  /// Gives `nil` past 15 digits, where a spreadsheet has lost some, and what is left must not pass for a code.
  init?(shownFor number: Double) {
    guard abs(number) < 1e15 else { return nil }
    let decimals = 15 - String(Int(abs(number))).count
    guard let rounded = ExactDecimal(String(format: "%.\(decimals)f", number)) else { return nil }
    self = rounded.trimmed
  }
}
