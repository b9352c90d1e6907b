import Sheets
import VacancyDomain

/// Reading money and counts by the file's decimal mark.
extension Conventions {
  @inline(__always)
  mutating func amount(_ cell: Cell, in currency: Currency) throws -> ExactDecimal {
    guard let number = NumberText(cell.bytes) else { throw Self.notAmount }
    let hasDollarAlone = number.prefix.count == 1 && cell.bytes[0] == UInt8(ascii: "$")
    let isPlain = number.suffix.isEmpty && (number.prefix.isEmpty || hasDollarAlone)
    if !isPlain { try Self.check(unit: number.unit, against: currency) }
    return try value(of: number, in: cell, currency: currency)
  }

  /// Reads `+10%`, `-5 %`, `+15` or `−15 €`.
  mutating func priceChange(_ cell: Cell, in currency: Currency) throws -> ValueChange {
    let fault = Fault("This is not a change of price. Write it as in +10%, -5% or +15.")
    guard let number = NumberText(cell.bytes) else { throw fault }
    let unsigned: String = number.unit.filter { $0 != "+" }
    let words = unsigned.split(separator: " ")
    let unit = words.joined(separator: " ")
    if unit == "%" { return .percent(try value(of: number, in: cell, currency: nil)) }
    guard currency.isWritten(as: unit) else { throw fault }
    return .amount(try value(of: number, in: cell, currency: currency))
  }

  /// A whole number, such as `3`, `3.0` or `1,125`. One too large for any limit is given as
  /// `Int64.max`.
  @inline(__always)
  mutating func integer(_ cell: Cell) throws -> Int64 {
    var plain: Int64 = 0
    for byte in cell.bytes {
      guard let digit = byte.digit, plain < 1 << 40 else { return try unusualInteger(cell) }
      plain = 10 * plain + Int64(digit)
    }
    return plain
  }

  /// Notes the decimal mark that an amount shows. Gives false if the file is known to use the
  /// other.
  ///
  /// A zero only hints at it: Airbnb writes `0.00` among amounts with a decimal comma.
  @inline(__always)
  @discardableResult
  mutating func observe(_ number: NumberText, in cell: Cell) -> Bool {
    guard number.value.units != 0 else {
      likelyMark = likelyMark ?? number.evidence
      return true
    }
    return mark.admits(number.evidence, from: cell.written)
  }

  private static let notAmount = Fault("This is not an amount. Write it as in 120.50.")

  private static func check(unit: String, against currency: Currency) throws {
    guard !unit.contains("%") else {
      throw Fault(
        """
        This is a percent, and not an amount. \
        To raise or lower prices, use the column price_change.
        """
      )
    }
    guard currency.isWritten(as: unit) else { throw currency.mismatch }
  }

  @inline(__always)
  private mutating func value(of number: NumberText, in cell: Cell, currency: Currency?) throws
    -> ExactDecimal
  {
    if cell.isNumber { return number.value }
    guard observe(number, in: cell) else {
      throw mark.conflict(over: "decimal mark", flag: "--decimal")
    }
    guard let doubtful = number.doubtful else { return number.value }
    // What is left is a number such as `1,234`. The currency's decimals may tell how to read it.
    if currency?.digits == 0, !mark.isFromFlag { return number.whole }
    let hasNoClue = isSurveyed && mark.choice == nil && likelyMark == nil
    if currency?.digits == 3, hasNoClue, doubtful == .point { return number.value }
    // No program pads an amount to a third decimal that its currency lacks, so a hint cannot settle
    // `500.000`.
    let looksGrouped = currency?.digits == 2 && number.value.units.isMultiple(of: 10)
    let hint = looksGrouped && likelyMark == doubtful ? nil : likelyMark
    return try resolve(number, hint: hint)
  }

  /// For a number such as `1,234`. `hint` is the decimal mark to take if no amount proves one.
  private func resolve(_ number: NumberText, hint: ImportOptions.DecimalMark?) throws
    -> ExactDecimal
  {
    guard mark.choice != nil || isSurveyed else { throw Doubt.decimal }
    if let choice = mark.choice ?? hint {
      return choice == number.doubtful ? number.value : number.whole
    }
    let readings: Message = "\(number.whole) or \(number.value.trimmed)"
    let message: Message =
      """
      It may be \(readings), and nothing in the file tells. \
      Pass --decimal point or --decimal comma.
      """
    throw Fault.doubt(message, option: "decimal", choices: ["point", "comma"])
  }

  private func unusualInteger(_ cell: Cell) throws -> Int64 {
    let fault = Fault("This is not a whole number. Write it in digits alone.")
    guard let number = NumberText(cell.bytes) else { throw fault }
    // A whole row of a workbook may be formatted as money.
    let isFormatted = cell.isNumber && number.unit != "%"
    guard number.isBare || number.unit.isEmpty || isFormatted else { throw fault }
    var value = number.value
    if number.doubtful != nil, !cell.isNumber {
      // Only one reading of `1,125` is whole, but both of `2,000` are.
      let hasOneReading = mark.choice == nil && value.units % 1000 != 0
      value = hasOneReading ? number.whole : try resolve(number, hint: likelyMark)
    }
    let (units, isExact) = value.scaled(toDecimals: 0)
    guard isExact else { throw fault }
    return Int64(clamping: units)
  }
}

extension Currency {
  var mismatch: Fault {
    Fault(
      "The property sells in \(code), and this is not written as a plain amount of that currency.")
  }

  /// Whether a word could stand for some currency, as a code or a sign does.
  static func isNamed(by word: some StringProtocol) -> Bool {
    if word.count <= 3, word.contains(where: \.isCurrencySymbol) { return true }
    if ["euro", "euros"].contains(word.lowercased()) { return true }
    return word == word.uppercased() && Currency(String(word)) != nil
  }
}
