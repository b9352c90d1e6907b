import Foundation

/// What a workbook's cell holds, whichever program saved it.
enum SavedValue {
  case text(String)
  /// With a decimal point and no exponent. A percent sign or a currency's sign may follow.
  case number(String)
  case unsavedFormula

  /// How many digits of a number a spreadsheet keeps.
  private static let precision = 15
  /// Up to the year 2995.
  private static let dateSerials = 0.0..<400_000

  /// A number as its format shows it. `saved` is how the file spells it, if the file is text.
  init(
    _ number: Double, shownAs display: CellStyles.Display, dateSystem: DateSystem,
    saved: String? = nil
  ) {
    if display == .date, Self.dateSerials.contains(number) {
      // Midnight may be saved as a hair less than a whole day.
      self = .text(dateSystem.date(ofSerial: Int(number + 1e-8)))
    } else if display == .percent, let percent = Self.shown(100 * number) {
      self = .number("\(percent)%")
    } else if let saved, Self.isShownAsSaved(saved) {
      self = .number(saved + display.suffix)
    } else if let digits = Self.shown(number) {
      self = .number(digits + display.suffix)
    } else {
      self = .text(saved ?? String(number))
    }
  }

  init(flag: Bool) { self = .text(flag ? "TRUE" : "FALSE") }

  /// Whether a number is spelled in few digits, with no exponent.
  private static func isShownAsSaved(_ saved: String) -> Bool {
    let plainBytes = UInt8(ascii: "+")...UInt8(ascii: "9")
    return saved.utf8.count <= precision && saved.utf8.allSatisfy(plainBytes.contains)
  }

  /// A number as a spreadsheet shows it: 110.00000000000001 is 110.
  ///
  /// Gives `nil` past 15 digits, where a spreadsheet has lost some, and what is left must not pass
  /// for a code.
  private static func shown(_ number: Double) -> String? {
    guard abs(number) < 1e15 else { return nil }
    let decimals = precision - String(Int(abs(number))).count
    var digits = String(format: "%.\(decimals)f", number)
    if decimals > 0 {
      while digits.last == "0" { digits.removeLast() }
      if digits.last == "." { digits.removeLast() }
    }
    return digits == "-0" ? "0" : digits
  }
}
