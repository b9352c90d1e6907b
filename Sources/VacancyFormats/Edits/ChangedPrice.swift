import Sheets
import VacancyDomain

extension ValueChange {
  /// What an import of this change would make of a price, in minor units. With `roundTo`, the
  /// exact result is rounded half up to a multiple of that instead.
  package func applied(
    toPrice price: ExactDecimal, roundTo: ExactDecimal? = nil, in currency: Currency
  ) throws -> Money {
    let step = try roundTo.map { try roundingStep($0, in: currency) } ?? 1
    let old = try minorUnits(of: price, in: currency)
    let change: CheckedChange =
      switch self {
      case .percent(let percent): try CheckedChange(percent: percent)
      case .amount(let amount): .units(try minorUnits(of: amount, in: currency))
      }
    let new = change.applied(to: old, roundingTo: step)
    guard new > 0 else {
      let (from, to) = (currency.format(Money(old)), currency.format(new))
      throw Fault("\(from) would become \(to). A price must be above zero.")
    }
    guard new <= Limits.amount else { throw Intake.largeAmount(in: currency) }
    return new
  }

  private func roundingStep(_ amount: ExactDecimal, in currency: Currency) throws -> Price {
    let step = try minorUnits(of: amount, in: currency)
    guard step > 0, amount.scaled(toDecimals: currency.digits).1 else {
      throw Fault("round_to must be a multiple of \(currency.format(1)), and above zero.")
    }
    return step
  }

  private func minorUnits(of amount: ExactDecimal, in currency: Currency) throws -> Int64 {
    let (units, _) = amount.scaled(toDecimals: currency.digits)
    guard abs(units) <= Limits.amount else { throw Intake.largeAmount(in: currency) }
    return Int64(units)
  }
}

extension CheckedChange {
  /// The largest rise, in millionths: 1,000%.
  private static let maxRise = 10 * Percent.whole

  init(percent: ExactDecimal) throws {
    let (millionths, isExact) = percent.scaled(toDecimals: Percent.decimals)
    guard isExact, millionths >= -Money(Percent.whole), millionths <= Self.maxRise else {
      throw Fault(
        "A change must be from -100% to the limit of +1,000%, with at most four decimals.")
    }
    self = .millionths(Int(millionths))
  }

  fileprivate func applied(to price: Price, roundingTo step: Price) -> Money {
    let exact = applied(to: price)
    guard price > 0, step > 1, exact > 0 else { return exact }
    switch self {
    case .millionths(let share):
      return Percent(millionths: share).added(to: price, roundingTo: step)
    case .units: return exact.dividedRounding(by: Int(step)) * Money(step)
    }
  }
}
