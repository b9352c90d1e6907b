import Testing

@testable import VacancyDomain

@Suite struct MoneyTests {
  @Test(arguments: [
    ("eur", 12050, "120.50"), ("JPY", 12000, "12000"), ("KWD", 35500, "35.500"),
    ("CLF", 5, "0.0005"),
    ("USD", -5, "-0.05"),
  ])
  func amountsHaveTheirCurrencysDigits(code: String, units: Int, text: String) {
    #expect(Currency(code)?.format(units) == text)
  }

  @Test(arguments: ["XAU", "EURO", ""])
  func whatHasNoMinorUnitIsNoCurrency(code: String) { #expect(Currency(code) == nil) }

  @Test func decimalsRoundHalfUpAndSayWhetherTheyDid() {
    #expect(ExactDecimal("1.005")!.scaled(toDecimals: 2) == (101, false))
    #expect(ExactDecimal("1.00499999999999999999")!.scaled(toDecimals: 2) == (100, false))
    #expect(ExactDecimal("7")!.scaled(toDecimals: 3) == (7000, true))
    #expect(
      ["", ".", "1e3", "1.2.3", String(repeating: "9", count: 33)].allSatisfy {
        ExactDecimal($0) == nil
      })
  }

  @Test func sharesAreExactAtAnySize() {
    let share = Percent(millionths: 88_750)
    #expect(share.of(Price(10_000)) == 888)
    #expect(share.of(Limits.amount) == 88_750_000_000)
    #expect(share.of(sum: 100_000_000_000_000_000_010_000) == 8_875_000_000_000_000_000_888)
  }

  @Test func aDerivedNightIsRoundedOnceFromItsExactValue() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<5000 {
      let scale = [Price(100), 100_000, Limits.amount].randomElement(using: &random)!
      var derivation = Derivation(parent: Code("BAR")!)
      derivation.adjustment.percent = Percent(
        millionths: .random(in: -1_000_000...10_000_000, using: &random))
      derivation.adjustment.amount = .random(in: -scale...scale, using: &random)
      derivation.adjustment.roundTo = [1, 2, 5, 100, scale].randomElement(using: &random)!
      let (parent, adjustment) = (
        Price.random(in: 1...scale, using: &random), derivation.adjustment
      )

      let exact =
        Money(parent) * Money(1_000_000 + adjustment.percent.millionths) + Money(adjustment.amount)
        * 1_000_000
      let step = Money(adjustment.roundTo) * 1_000_000
      let rounded = (2 * exact + step) / (2 * step) * Money(adjustment.roundTo)
      let expected = exact > 0 && rounded <= Limits.amount ? rounded : 0

      let property = inn(derivation: derivation)
      let rate = PartyRate(property.products[1], of: property, for: Party(adults: 2))
      #expect(Money(rate.night(fromParent: parent)) == expected, "\(parent) under \(adjustment)")
    }
  }
}
