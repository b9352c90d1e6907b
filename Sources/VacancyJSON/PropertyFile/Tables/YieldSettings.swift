import VacancyDomain

extension SettingTable<Yield> {
  static let yield = SettingTable(
    blank: Yield(),
    [
      .key(
        "mode", \.mode, .choice,
        "apply sells at the prices that the rules give. suggest, the default, only shows them."
      ).spelledOut,
      .key(
        "round_to", \.roundTo, .money(from: 1),
        "A price that the rules change is rounded to a multiple of this."),
      .key("rules", \.rules, .yieldRules, "The percents of all that apply to a night are added.")
        .spelledOut,
    ])
}

extension SettingTable<YieldRule> {
  fileprivate static let rule = SettingTable(
    blank: YieldRule(code: .blank), effect + demand + nights,
    check: { rule, entry, _ in
      entry.requireOrder(of: rule.period, from: "from", to: "to")
      entry.requireWidth(of: rule.occupancy, min: "min_occupancy", below: "below_occupancy")
      entry.requireWidth(of: rule.forecast, min: "min_forecast", below: "below_forecast")
    })

  private static let effect: [Setting<YieldRule>] = [
    .code(\.code, "The rule's short name."),
    .key("percent", \.percent, .percent(-100...1000), "Changes the loaded price by this share.")
      .required,
  ]

  private static let demand: [Setting<YieldRule>] = [
    .optional(
      "min_occupancy", \.occupancy.min, .share,
      "Only where at least this percent of the rooms is booked or blocked."),
    .optional(
      "below_occupancy", \.occupancy.below, .share,
      "Only where less than this percent of the rooms is booked or blocked."),
    .optional(
      "min_forecast", \.forecast.min, .share,
      "Only where at least this percent of the rooms is forecast to be taken."),
    .optional(
      "below_forecast", \.forecast.below, .share,
      "Only where less than this percent of the rooms is forecast to be taken."),
    .key(
      "of", \.counted, .choice,
      "Whose rooms an occupancy or a forecast counts. The room type's by default."),
    .optional(
      "max_gap_nights", \.maxGapNights, .nights,
      "Only in a run of at most so many free nights between sold-out ones."),
  ]

  private static let nights: [Setting<YieldRule>] = [
    .key("min_advance_days", \.minAdvanceDays, .days, "Only nights at least so many days ahead."),
    .key("max_advance_days", \.maxAdvanceDays, .days, "Only nights at most so many days ahead.")
      .within(\.maxAdvanceDays) { $0.minAdvanceDays...PropertyFile.maxDays },
    .optional("rooms", \.rooms, .codes(of: \.rooms), "Only in these room types."),
    .optional("seasons", \.seasons, .codes(of: \.seasons), "Only nights of these seasons."),
    .key("days", \.days, .weekdays, "Only these nights of the week."),
    .optional("from", \.period.from, .day, "The first night that it applies to."),
    .optional("to", \.period.to, .day, "The last night that it applies to."),
  ]
}

extension ValueForm<[YieldRule]> {
  fileprivate static let yieldRules = entries(
    .rule, count: 0...Limits.yieldRules, knownAs: \.yieldRules, blank: { YieldRule(code: $0) })
}

extension Setting<RoomType> {
  static let priceLimits: [Setting] = [
    .optional(
      "min_price", \.priceLimits.min, .money(from: 1),
      "The rules lower no price below this, and an import that sets a lower one is refused."
    ).since(version: 4),
    .optional(
      "max_price", \.priceLimits.max, .money(from: 1),
      "The rules raise no price above this, and an import that sets a higher one is refused."
    ).reading { node, room, scope in
      room.priceLimits.max = node.price(in: scope.currency, from: room.priceLimits.min ?? 1)
    }.since(version: 4),
  ]
}

extension JSONObject {
  fileprivate func requireWidth(of band: YieldRule.Band, min: String, below: String) {
    guard let least = band.min, let bound = band.below, bound.millionths <= least.millionths else {
      return
    }
    self[below]?.fault("must be above \(min), which is \(least), or the rule could never apply.")
  }
}
