/// A decimal number, held without the loss that floating point brings.
package struct ExactDecimal: Hashable, Sendable, CustomStringConvertible {
  /// With no more digits than this, no scaling overflows.
  private static let maxDigits = 32

  package let units: Money
  package let decimals: Int

  package init(units: Money, decimals: Int) {
    self.units = units
    self.decimals = decimals
  }

  /// Reads digits with an optional sign and decimal point, such as `-120.50`.
  package init?(_ text: some StringProtocol) {
    var bytes = text.utf8[...]
    let isNegative = bytes.first == UInt8(ascii: "-")
    if isNegative || bytes.first == UInt8(ascii: "+") { bytes = bytes.dropFirst() }
    var units: Money = 0
    var digits = 0
    var point: Int?
    for byte in bytes {
      if let digit = byte.digit, digits < Self.maxDigits {
        units = 10 * units + Money(digit)
        digits += 1
      } else if byte == UInt8(ascii: "."), point == nil {
        point = digits
      } else {
        return nil
      }
    }
    guard digits > 0 else { return nil }
    self.init(units: isNegative ? -units : units, decimals: digits - (point ?? digits))
  }

  /// The number as a count of units of up to six decimals, rounded half up, and whether that is
  /// exact.
  package func scaled(toDecimals wanted: Int) -> (units: Money, isExact: Bool) {
    let power = (0..<abs(wanted - decimals)).reduce(Money(1)) { power, _ in 10 * power }
    if wanted >= decimals { return (units * power, true) }
    let magnitude = (abs(units) + power / 2) / power
    return (units.signum() * magnitude, units % power == 0)
  }

  /// The same number without zeros at the end of its decimals.
  package var trimmed: ExactDecimal {
    decimals > 0 && units % 10 == 0
      ? ExactDecimal(units: units / 10, decimals: decimals - 1).trimmed : self
  }

  package var description: String {
    let digits = padded(units.magnitude, to: decimals + 1)
    let sign = units < 0 ? "-" : ""
    guard decimals > 0 else { return sign + digits }
    return "\(sign)\(digits.dropLast(decimals)).\(digits.suffix(decimals))"
  }
}
