import VacancyDomain

/// Stripe counts most currencies in their minor units, as we do.
extension Currency {
  private var digitsAtStripe: Int {
    switch code {
    // These have lost their cents, and Stripe still counts them.
    case "ISK", "UGX": 2
    case "MGA": 0
    case "BHD", "JOD", "KWD", "OMR", "TND": 3
    default: digits == 0 ? 0 : 2
    }
  }

  /// Takes a multiple of the `cardStep`.
  func atStripe(_ amount: Money) -> Money {
    ExactDecimal(units: amount, decimals: digits).scaled(toDecimals: digitsAtStripe).units
  }

  func fromStripe(_ units: Int) -> Money {
    ExactDecimal(units: Money(units), decimals: digitsAtStripe).scaled(toDecimals: digits).units
  }
}
