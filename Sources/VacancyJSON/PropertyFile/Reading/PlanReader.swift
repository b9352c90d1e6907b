import VacancyDomain

/// Reads the plans of a property file.
struct PlanReader {
  let currency: Currency
  let language: Language
  let seasons: [Code]
  let rooms: [Code]
  let plans: [Code]

  func plan(_ entry: JSONObject, _ code: Code) -> RatePlan {
    var plan = RatePlan(code: code, rooms: entry["rooms"]?.codes(among: rooms) ?? rooms)
    if let name = entry["name"]?.translatedText(in: language) {
      plan.name = name.text
      plan.translatedNames = name.translations
    }
    if let description = entry["description"]?.translatedText(
      in: language, limit: JSONNode.descriptionLimit)
    {
      plan.description = description.text
      plan.translatedDescriptions = description.translations
    }
    plan.promoCode = entry["promo_code"]?.promoCode()
    plan.conditions = entry.conditions()
    plan.extraAdult = entry["extra_adult"]?.price(in: currency)
    plan.childPrices = entry["child_prices"].map(childBands) ?? []
    plan.derivation = entry["derived"].flatMap(derivation)
    plan.cancellation = entry["cancellation"]?.steps() ?? []
    plan.payments = entry["payments"]?.steps()
    plan.noShow = entry["no_show"]?.cost()
    for (season, node) in entry["by_season"]?.members(among: seasons, noun: "season") ?? [] {
      if let terms = seasonalTerms(node, season: season) { plan.bySeason.append(terms) }
    }
    return plan
  }

  /// Youngest first.
  private func childBands(_ list: JSONNode) -> [ChildBand] {
    var bands: [ChildBand] = []
    for item in list.items(0...Limits.childAges.count) ?? [] {
      guard let entry = item.object(Shape.childBand.keys) else { continue }
      let cost = childCost(entry)
      guard let maxAge = entry.required("max_age")?.integer(Limits.childAges) else { continue }
      if bands.contains(where: { $0.maxAge == maxAge }) {
        item.fault(
          "overlaps an earlier band, which also ends at \(maxAge). Give each its own max_age.",
          in: "max_age")
      }
      bands.append(ChildBand(maxAge: maxAge, cost: cost ?? .price(0)))
    }
    return bands.sorted { $0.maxAge < $1.maxAge }
  }

  private func childCost(_ entry: JSONObject) -> ChildBand.Cost? {
    guard let (name, value) = entry.one(of: ["price", "percent"]) else { return nil }
    if name == "price" { return value.price(in: currency).map(ChildBand.Cost.price) }
    return value.percent().map(ChildBand.Cost.percent)
  }

  private func derivation(_ node: JSONNode) -> Derivation? {
    guard let entry = node.object(Shape.derivation.keys) else { return nil }
    var adjustment = Adjustment()
    adjustment.percent = derivedPercent(entry) ?? adjustment.percent
    adjustment.amount = signedAmount(entry["amount"]) ?? adjustment.amount
    adjustment.roundTo = entry["round_to"]?.price(in: currency, from: 1) ?? adjustment.roundTo
    let perGuest = signedAmount(entry["amount_per_guest"])
    guard let parent = entry.required("from")?.code(among: plans) else { return nil }
    var derivation = Derivation(parent: parent)
    derivation.adjustment = adjustment
    derivation.amountPerGuest = perGuest ?? 0
    return derivation
  }

  private func seasonalTerms(_ node: JSONNode, season: Code) -> SeasonalTerms? {
    guard let entry = node.object(Shape.seasonalTerms.keys) else { return nil }
    var terms = SeasonalTerms(season: season)
    terms.extraAdult = entry["extra_adult"]?.price(in: currency)
    terms.childPrices = entry["child_prices"].map(childBands)
    terms.cancellation = entry["cancellation"]?.steps()
    terms.payments = entry["payments"]?.steps()
    if let derived = entry["derived"]?.object(Shape.seasonalDerivation.keys) {
      terms.derivedPercent = derivedPercent(derived)
      terms.derivedAmount = signedAmount(derived["amount"])
      terms.derivedAmountPerGuest = signedAmount(derived["amount_per_guest"])
    }
    return terms
  }

  private func derivedPercent(_ entry: JSONObject) -> Percent? {
    entry["percent"]?.percent(-100...1000)
  }

  private func signedAmount(_ node: JSONNode?) -> Price? {
    node?.price(in: currency, from: -Limits.amount)
  }
}
