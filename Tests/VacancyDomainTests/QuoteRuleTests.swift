import Testing

@testable import VacancyDomain

@Suite struct QuoteRuleTests {
  var shop = Shopfront()

  @Test mutating func aRefusalGivesEveryReasonInOrder() throws {
    shop.policy.minNights = 4
    shop.lists.plans[0].conditions.minAdvanceDays = 90
    shop.set(.rooms, to: 0, on: "03-01")
    shop.set(.stopSell, to: 1, on: "03-02")
    shop.set(.closedToDeparture, to: 1, on: "03-03")
    #expect(
      try shop.quote("03-01", "03-03").allReasons == [
        .minAdvance(90), .soldOut([day("2027-03-01")]), .stopSell([day("2027-03-02")]),
        .closedToDeparture(day("2027-03-03")), .minStay(4),
      ])
  }

  @Test mutating func alternativesAreTheNearestStaysThatCanBeBooked() throws {
    shop.set(.closedToArrival, to: 1, on: "03-10")
    let nearest = try shop.quote("03-10", "03-12").alternatives.prefix(2).map(\.stay.nights)
    #expect(
      nearest == [day("2027-03-09")..<day("2027-03-12"), day("2027-03-11")..<day("2027-03-12")])
  }

  @Test mutating func infantsTakeNoPlaceButHaveABoundOfTheirOwn() throws {
    shop.policy.infantMaxAge = 1
    shop.lists.rooms[0].maxInfants = 1
    #expect(try shop.quote("03-01", "03-02", children: [1]).allTotals == [10_000])
    let refused = try shop.quote("03-01", "03-02", children: [0, 1]).allReasons
    #expect(
      refused.map(\.message) == ["This room sleeps at most 4 guests. It takes at most 1 infant."])
  }

  @Test mutating func aPrivatePlanExistsOnlyWithItsCodeAndItsChildIsPublic() throws {
    shop.lists.plans[0].promoCode = "Acme"
    shop.addPlan("RACK") { $0.derivation?.adjustment.amount = 2000 }
    #expect(try shop.quote("03-01", "03-02").allTotals == [12_000])
    #expect(
      try shop.quote("03-01", "03-02") { $0.promoCode = "ACME" }.allTotals == [10_000, 12_000])
    #expect(throws: Refusal.unknownPlan("BAR", known: [Code("RACK")!])) {
      try shop.quote("03-01", "03-02") { $0.plan = "BAR" }
    }
  }

  /// Were it `unknown_plan`, a guess that names the plan would escape the limit on wrong codes.
  @Test mutating func aWrongGuessAtAPrivatePlanIsAWrongPromoCode() {
    shop.lists.plans[0].promoCode = "Acme"
    #expect(throws: Refusal.unknownPromoCode) {
      try shop.quote("03-01", "03-02") { criteria in
        criteria.plan = "BAR"
        criteria.promoCode = "Apex"
      }
    }
  }

  @Test mutating func turnoverNightsNeedARoomAndNothingElse() throws {
    shop.lists.rooms[0].turnoverNights = 2
    shop.policy.horizonDays = 86
    shop.set(.stopSell, to: 1, on: "03-31", "04-01")
    shop.set(.rooms, to: 1, on: "04-01")
    #expect(try shop.quote("03-29", "03-31").offers.map(\.offer.roomsLeft) == [1])
    shop.set(.rooms, to: 0, on: "04-01")
    #expect(try shop.quote("03-29", "03-31").allReasons == [.soldOut([day("2027-04-01")])])
  }

  @Test mutating func aGapLowersEveryMinimumButThePlansOwn() throws {
    shop.policy.minNights = 5
    shop.lists.rooms[0].gapMinNights = 2
    shop.addPlan("LONG") { $0.conditions.minNights = 4 }
    shop.set(.minStayThrough, to: 7, on: "03-02")
    shop.set(.rooms, to: 0, on: "02-28", "03-04")
    let gap = try shop.quote("03-01", "03-04")
    #expect(gap.allTotals == [30_000])
    #expect(gap.allReasons == [.minStay(4)])
    #expect(try shop.quote("03-01", "03-03").allReasons == [.minStay(7), .minStay(7)])
  }

  @Test(arguments: ["de", "fr", "es-MX", "it", "pt-BR", "NL"])
  func everyReasonIsTranslated(tag: String) {
    let date = day("2027-03-01")
    let reasons: [Reason] = [
      .past(firstDay: date), .beyondHorizon(lastDay: date), .minAdvance(3), .maxAdvance(3),
      .partyTooLarge(maxAdults: 2, maxGuests: 3), .soldOut([date]), .noPrice([date]),
      .stopSell([date]),
      .closedToArrival(date), .closedToDeparture(date), .minStay(3), .maxStay(3),
      .stayLength(StayLengths(only: 3)),
      .extraUnavailable(extra: Code("COT")!, dates: [date]),
    ]
    #expect(reasons.map(\.kind) == Reason.Kind.allCases)
    #expect(Set(reasons.map { $0.message(in: Language(tag)) }).count == reasons.count)
    for reason in reasons {
      let translated = reason.message(in: Language(tag))
      #expect(translated != reason.message)
      #expect(translated.filter(\.isNumber) == reason.message.filter(\.isNumber))
      #expect(reason.message(in: Language("ja")) == reason.message)
    }
  }
}
