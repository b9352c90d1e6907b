import VacancyDomain

/// A rise or a fall of a value, such as a sheet's `price_change`.
package enum ValueChange: Hashable, Sendable, CustomStringConvertible {
  /// 10 is a tenth more, and -5 a twentieth less.
  case percent(ExactDecimal)
  /// In the currency's main unit for a price, and otherwise in nights or rooms.
  case amount(ExactDecimal)

  /// Reads `+10%`, `-5%`, `+15` or `-2.50`. With no sign it is a rise.
  package init?(_ text: String) {
    let written = text.filter { !$0.isWhitespace }
    let isPercent = written.hasSuffix("%")
    guard let number = ExactDecimal(isPercent ? written.dropLast() : written[...]) else {
      return nil
    }
    self = isPercent ? .percent(number) : .amount(number)
  }

  package var description: String {
    switch self {
    case .percent(let number): Self.signed(number) + "%"
    case .amount(let number): Self.signed(number)
    }
  }

  private static func signed(_ number: ExactDecimal) -> String {
    number.units < 0 ? "\(number.trimmed)" : "+\(number.trimmed)"
  }
}

/// A `ValueChange` that has been checked, in the units in which its field is stored.
package enum CheckedChange: Hashable {
  case millionths(Int)
  case units(Int64)

  /// The result is rounded half up, and may be outside the field's limits.
  package func applied(to value: Int64) -> Money {
    switch self {
    case .units(let units): Money(value) + Money(units)
    case .millionths(let share):
      (Money(value) * Money(Percent.whole + share)).dividedRounding(by: Percent.whole)
    }
  }
}
