import VacancyDomain

extension SettingTable<Charge> {
  static let charge = SettingTable(
    blank: Charge(blank: .blank), oneOf: ["amount", "percent"],
    identity + rate + conditions + extra,
    check: { charge, entry, scope in
      entry.requireKeysOfOneRate()
      entry.requireOrder(of: charge.terms.period, from: "from", to: "to")
      if let maxAge = charge.ages.max, maxAge < charge.ages.min {
        entry["max_age"]?.fault("\(maxAge) is below min_age, so nobody would pay.")
      }
      for key in ["description", "max_count", "stock"] where charge.extra == nil {
        entry[key]?.fault("is for an extra. Add \"optional\": true, or leave it out.")
      }
      scope.lists.charges.append(charge)
    })

  private static let identity: [Setting<Charge>] = [
    .code(\.code, "The charge's short name."),
    .renamedFrom,
    .name(\.statedName),
    .optional(
      "description", \.statedDescription, .description, "An extra's text for the booking page."),
    .key("kind", \.terms.kind, .choice, "Fees count in room_and_fees, and taxes do not.").required,
  ]

  private static let rate: [Setting<Charge>] = [
    .optional("amount", \.terms.rate.amount, .money, "A fixed amount. It needs per."),
    .optional("per", \.terms.rate.unit, .choice, "What the amount is charged for."),
    .optional("percent", \.terms.rate.share, .share, "A share of each discounted night."),
    .key(
      "included", \.terms.rate.isInsidePrice, .flag,
      "The percent is already inside the price. It is shown, and not added."),
    .key(
      "on", \.terms.rate.statedBases, .earlierCharges,
      "Earlier charges that the percent also applies to."),
    .key(
      "min_age", \.ages.min, .integer(0...Limits.childAges.upperBound + 1),
      "Younger guests do not pay."),
    .optional(
      "max_age", \.ages.max, .integer(Limits.childAges),
      "Only children up to this age pay, and no adult."),
    .key("by_room", \.amountsByRoom, .amountsByRoom, "Another amount for some room types."),
  ]

  private static let conditions: [Setting<Charge>] = [
    .optional("rooms", \.rooms, .codes(of: \.rooms), "Only in these room types."),
    .optional("plans", \.plans, .codes(of: \.plans), "Only under these plans."),
    .optional("from", \.terms.period.from, .day, "The first night that it falls on."),
    .optional("to", \.terms.period.to, .day, "The last night that it falls on."),
    .key(
      "max_nights", \.terms.maxNights, .nightCount, "It falls only on the first so many nights."),
    .key(
      "exempt_from_nights", \.terms.exemptFromNights, .nightCount,
      "Stays at least this long do not pay it."),
    .key(
      "min_price", \.terms.tier.minPrice, .money,
      "Only on nights whose discounted price is at least this."),
    .optional(
      "below_price", \.terms.tier.belowPrice, .money,
      "Only on nights whose discounted price is under this."
    ).reading { node, charge, scope in
      let lowest = min(charge.terms.tier.minPrice + 1, Limits.amount)
      charge.terms.tier.belowPrice = node.price(in: scope.currency, from: lowest)
    },
    .key(
      "price_per", \.terms.tier.per, .choice,
      "Whether those two bound the room's price, or each guest's."),
    .key("pay_at_property", \.terms.payAtProperty, .flag, "It is never paid in advance."),
  ]

  private static let extra: [Setting<Charge>] = [
    .key(
      "optional", \.isExtra, .flag,
      "Makes a fee with an amount an extra, charged only when it is chosen."),
    .key(
      "max_count", \.statedExtra.maxCount, .integer(1...Limits.extraCount),
      "How many of an extra a room can have. 1 by default."
    ).written { $0.isExtra },
    .optional(
      "stock", \.statedExtra.stock, .integer(0...Limits.count),
      "How many of an extra there are each night. No bound by default."),
  ]
}

extension ValueForm<[Charge]> {
  static let charges = entries(.charge, count: 0...Limits.charges, knownAs: \.charges) {
    Charge(blank: $0)
  }
}

extension JSONObject {
  /// An amount and a percent each have keys that the other cannot take.
  fileprivate func requireKeysOfOneRate() {
    switch (self["amount"], self["percent"]) {
    case (.some, nil):
      _ = required("per")
      if let included = self["included"], included.raw(Bool.self) == true {
        included.fault("only a percent can be included in the price.")
      }
      if let bases = self["on"], bases.isFilledList {
        bases.fault("only a percent can be charged on other charges.")
      }
    case (nil, .some):
      for key in ["per", "by_room"] { self[key]?.fault("goes with amount, not with percent.") }
    default:
      break
    }
  }
}
