/// What replaces a plan's own terms in one season. Whatever is `nil` stays as the plan has it.
package struct SeasonalTerms: Hashable, Sendable {
  package var season: Code

  // These go by the night.
  package var extraAdult: Price?
  package var childPrices: [ChildBand]?
  package var derivedPercent: Percent?
  package var derivedAmount: Price?
  package var derivedAmountPerGuest: Price?

  // These go by the day of check-in.
  package var cancellation: [CancellationStep]?
  package var payments: [PaymentStep]?

  package init(season: Code) { self.season = season }

  package var changesDerivation: Bool {
    derivedPercent != nil || derivedAmount != nil || derivedAmountPerGuest != nil
  }

  var changesPrices: Bool { extraAdult != nil || childPrices != nil || changesDerivation }
}

extension RatePlan {
  /// The plan as it is in a season, or outside all seasons.
  package func inSeason(_ season: Code?) -> RatePlan {
    guard let terms = bySeason.first(where: { $0.season == season }) else { return self }
    var plan = self
    plan.extraAdult = terms.extraAdult ?? extraAdult
    plan.childPrices = terms.childPrices ?? childPrices
    if let percent = terms.derivedPercent { plan.derivation?.adjustment.percent = percent }
    if let amount = terms.derivedAmount { plan.derivation?.adjustment.amount = amount }
    if let amount = terms.derivedAmountPerGuest { plan.derivation?.amountPerGuest = amount }
    plan.cancellation = terms.cancellation ?? cancellation
    plan.payments = terms.payments ?? payments
    return plan
  }
}

extension Property {
  /// What a product's plan has in place of its own terms in the season of a day, if anything.
  @inline(__always)
  package func seasonalTerms(of product: Product, on day: Day) -> SeasonalTerms? {
    guard !plans[product.plan].bySeason.isEmpty, let season = season(of: day) else { return nil }
    return plans[product.plan].bySeason.first { $0.season == seasons[season].code }
  }

  /// A product's plan, as it is in the season of a day.
  package func plan(of product: Product, on day: Day) -> RatePlan {
    plans[product.plan].inSeason(season(of: day).map { seasons[$0].code })
  }
}
