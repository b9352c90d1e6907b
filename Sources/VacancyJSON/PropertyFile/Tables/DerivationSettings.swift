import VacancyDomain

/// The `derived` of a plan, or of one of its seasons.
struct StatedDerivation: Equatable {
  var parent: Code?
  var percent: Percent?
  var amount: Price?
  var amountPerGuest: Price?
  var roundTo: Price?
}

extension ValueForm<StatedDerivation> {
  static let seasonalDerivation = object(SettingTable(blank: StatedDerivation(), changes))

  fileprivate static let ofPlan = object(
    SettingTable(blank: StatedDerivation(), [parent] + changes + [rounding]))

  private static let parent = Setting<StatedDerivation>
    .optional("from", \.parent, .code(of: \.plans), "The plan whose prices it follows.").required

  private static let changes: [Setting<StatedDerivation>] = [
    .optional(
      "percent", \.percent, .percent(-100...1000), "Changes the parent's price by this share."),
    .optional("amount", \.amount, .signedMoney, "Is added to each night."),
    .optional(
      "amount_per_guest", \.amountPerGuest, .signedMoney, "Is added to each night for each guest."),
  ]

  private static let rounding = Setting<StatedDerivation>.optional(
    "round_to", \.roundTo, .money(from: 1), "Each night is rounded to a multiple of this.")
}

extension ValueForm<Derivation> {
  static let derivation = ValueForm<StatedDerivation>.ofPlan.converted(
    { stated, _ -> Derivation? in
      guard let parent = stated.parent else { return nil }
      var derivation = Derivation(parent: parent)
      if let percent = stated.percent { derivation.adjustment.percent = percent }
      if let amount = stated.amount { derivation.adjustment.amount = amount }
      if let amount = stated.amountPerGuest { derivation.amountPerGuest = amount }
      if let step = stated.roundTo { derivation.adjustment.roundTo = step }
      return derivation
    },
    back: { derivation in
      StatedDerivation(
        parent: derivation.parent, percent: derivation.adjustment.percent,
        amount: derivation.adjustment.amount, amountPerGuest: derivation.amountPerGuest,
        roundTo: derivation.adjustment.roundTo)
    })
}

extension SeasonalTerms {
  var derivation: StatedDerivation {
    get {
      StatedDerivation(
        percent: derivedPercent, amount: derivedAmount, amountPerGuest: derivedAmountPerGuest)
    }
    set {
      derivedPercent = newValue.percent
      derivedAmount = newValue.amount
      derivedAmountPerGuest = newValue.amountPerGuest
    }
  }
}
