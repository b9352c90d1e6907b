import Sheets
import VacancyDomain

extension Intake {
  /// Refuses a `$` beside a currency that is written without one, once for each file.
  ///
  /// It can be forced, since some exports put that sign on every currency.
  func checkDollar(in text: @autoclosure () -> String, against currency: Currency, line: Int? = nil)
    throws
  {
    guard !currency.hasDollarSign, !options.force, text().contains("$") else { return }
    var fault = Fault.forcible(
      """
      Its amounts have a $, and the property sells in \(currency.code). \
      They would be loaded as \(currency.code), unconverted.
      """,
      line: line)
    fault.value = text().excerpt
    let isReported = faults.contains { $0.file == fileName && $0.message == fault.message }
    guard !isReported else { return }
    try refuse(fault)
  }
}

extension Sheet {
  /// A cell's amount, in minor units.
  @inline(__always)
  func amount(_ cell: Cell, in currency: Currency) throws -> Price {
    let decimal = try conventions.amount(cell, in: currency)
    try checkDollar(in: cell, against: currency)
    return try intake.amount(decimal, in: currency)
  }

  @inline(__always)
  func checkDollar(in cell: Cell, against currency: Currency) throws {
    guard cell.bytes.contains(UInt8(ascii: "$")) else { return }
    try intake.checkDollar(in: cell.written, against: currency)
  }
}
