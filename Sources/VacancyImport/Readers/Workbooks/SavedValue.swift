import Foundation
import VacancyDomain

/// What a workbook's cell holds, whichever program saved it.
enum SavedValue {
  case text(String)
  /// With a decimal point and no exponent. A percent sign or a currency's sign may follow.
  case number(String)
  case unsavedFormula

  /// A number as its format shows it. `epoch` is the day that serial number 0 stands for.
  init(_ number: Double, shownAs display: CellStyles.Display, epoch: Day, saved: String? = nil) {
    if display == .date, (0..<400_000).contains(number) {
      // Midnight may be saved as a hair less than a whole day.
      self = .text((epoch + Int(number + 1e-8)).description)
    } else if display == .percent, let percent = ExactDecimal(shownFor: 100 * number) {
      self = .number("\(percent)%")
    } else if let digits = Self.digits(of: number, saved: saved) {
      self = .number(digits + display.suffix)
    } else {
      self = .text(saved ?? String(number))
    }
  }

  init(flag: Bool) { self = .text(flag ? "TRUE" : "FALSE") }

  private static func digits(of number: Double, saved: String?) -> String? {
    if let saved, saved.utf8.count <= 15, ExactDecimal(saved) != nil { return saved }
    return ExactDecimal(shownFor: number)?.description
  }
}

extension ExactDecimal {
  /// A number as a spreadsheet shows it: 110.00000000000001 is 110.
  ///
  /// Gives `nil` past 15 digits, where a spreadsheet has lost some, and what is left must not pass
  /// for a code.
  init?(shownFor number: Double) {
    guard abs(number) < 1e15 else { return nil }
    let decimals = 15 - String(Int(abs(number))).count
    guard let rounded = ExactDecimal(String(format: "%.\(decimals)f", number)) else { return nil }
    self = rounded.trimmed
  }
}
