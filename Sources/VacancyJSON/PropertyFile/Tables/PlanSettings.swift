import VacancyDomain

extension SettingTable<RatePlan> {
  static let plan = SettingTable(
    blank: RatePlan(code: .blank, rooms: []),
    [
      .code(\.code, "The plan's short name.").shown,
      .renamedFrom,
      .name(\.statedName).shown,
      .optional("description", \.statedDescription, .description, "Text for the booking page.")
        .shown,
      .key(
        "rooms", \.rooms, .codes(of: \.rooms),
        "The room types that it is sold in. All, or its parent's, by default.",
        byDefault: { plan, scope in scope.parent(of: plan)?.rooms ?? scope.rooms.codes }
      ).shown,
      .optional(
        "promo_code", \.promoCode, .promoCode,
        "Makes the plan private: only those who give this code see it."),
      .key("min_nights", \.conditions.minNights, .nights, "The shortest stay."),
      .key("max_nights", \.conditions.maxNights, .nights, "The longest stay.")
        .within(\.conditions.maxNights) { $0.conditions.minNights...Stay.maxNights },
      .key(
        "min_advance_days", \.conditions.minAdvanceDays, .days,
        "The fewest days between booking and arrival."),
      .key(
        "max_advance_days", \.conditions.maxAdvanceDays, .days,
        "The most days between booking and arrival."
      ).within(\.conditions.maxAdvanceDays) { $0.conditions.minAdvanceDays...PropertyFile.maxDays },
      .optional("extra_adult", \.extraAdult, .money, Summary.extraAdult),
      .key("child_prices", \.childPrices, .childBands, Summary.childPrices),
      .optional("derived", \.derivation, .derivation, "Takes its prices from another plan's."),
      .optional(
        "yield", \.followsRules, .flag,
        "Whether the rules of yield move its prices. By default not if it is private, or if they "
          + "do not move its parent's."
      ).since(version: 4),
      .key("cancellation", \.cancellation, .steps, Summary.cancellation),
      .optional("payments", \.payments, .steps, Summary.payments),
      .optional("release_on", \.releaseOn, .day, "The day on which its allotments end.")
        .since(version: 4),
      .optional(
        "release_days", \.releaseDays, .days,
        "How many days before each night that night's allotment ends."
      ).since(version: 4),
      .optional("no_show", \.noShow, .cost, "What a guest who does not come owes."),
      .key(
        "by_season", \.bySeason, .bySeason,
        "For a season's code, keys that replace the plan's own."),
    ])
}

extension SettingTable<SeasonalTerms> {
  fileprivate static let seasonalTerms = SettingTable(
    blank: SeasonalTerms(season: .blank),
    [
      .optional("extra_adult", \.extraAdult, .money, Summary.extraAdult),
      .optional("child_prices", \.childPrices, .childBands, Summary.childPrices),
      .key(
        "derived", \.derivation, .seasonalDerivation,
        "Each key replaces that of the plan's own derivation."),
      .optional("cancellation", \.cancellation, .steps, Summary.cancellation),
      .optional("payments", \.payments, .steps, Summary.payments),
    ])
}

/// Of the keys that a plan and its seasons both have.
private enum Summary {
  static let extraAdult = "Is added for each guest beyond a loaded price."
  static let childPrices = "What children pay, by age."
  static let cancellation = "What cancelling costs from each day on."
  static let payments =
    "How much must have been paid in all by each day. An empty list is payment at the property."
}

extension ValueForm<[RatePlan]> {
  static let plans = entries(.plan, count: 1...Limits.products, knownAs: \.plans) {
    RatePlan(code: $0, rooms: [])
  }
}

extension ValueForm<[SeasonalTerms]> {
  fileprivate static let bySeason = ValueForm<[(code: Code, value: SeasonalTerms)]>
    .byCode(of: \.seasons, noun: "season", .object(.seasonalTerms))
    .converted(
      { members, _ in
        members.map { season, stated in
          var terms = stated
          terms.season = season
          return terms
        }
      }, back: { terms in terms.map { (code: $0.season, value: $0) } })
}

extension SettingsScope {
  /// `nil` while reading, since a parent may come later in the file. Its rooms are inherited once
  /// all plans have been read.
  fileprivate func parent(of plan: RatePlan) -> RatePlan? {
    plan.derivation.flatMap { derivation in lists.plans.first { $0.code == derivation.parent } }
  }
}
