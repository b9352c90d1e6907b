import VacancyDomain

/// Reads the taxes, fees and extras of a property file.
struct ChargeReader {
  let currency: Currency
  let language: Language
  let rooms: [Code]
  let plans: [Code]

  func charges(_ list: CodedList) -> [Charge] {
    var earlier: [Charge] = []
    return list.read { entry, code in
      let next = charge(entry, code, after: earlier)
      earlier.append(next)
      return next
    }
  }

  private func charge(_ entry: JSONObject, _ code: Code, after earlier: [Charge]) -> Charge {
    let kind = entry.required("kind")?.choice(Charge.Kind.self)
    var charge = Charge(code: code, kind: kind ?? .fee, rate: rate(entry, after: earlier))
    if let name = entry["name"]?.translatedText(in: language) {
      charge.name = name.text
      charge.translatedNames = name.translations
    }
    if let description = entry["description"]?.translatedText(
      in: language, limit: JSONNode.descriptionLimit)
    {
      charge.description = description.text
      charge.translatedDescriptions = description.translations
    }
    charge.rooms = entry["rooms"]?.codes(among: rooms)
    charge.plans = entry["plans"]?.codes(among: plans)
    for (room, node) in entry["by_room"]?.members(among: rooms, noun: "room type") ?? [] {
      charge.amountsByRoom[room] = node.price(in: currency)
    }
    if entry["percent"] != nil { charge.terms.ages = ages(entry) }
    charge.terms.period = entry.period(from: "from", to: "to")
    charge.terms.maxNights = entry["max_nights"]?.integer(1...PropertyFile.maxDays) ?? .max
    charge.terms.exemptFromNights =
      entry["exempt_from_nights"]?.integer(1...PropertyFile.maxDays) ?? .max
    charge.terms.payAtProperty = entry["pay_at_property"]?.bool() ?? false
    charge.terms.tier = tier(entry)
    charge.extra = extra(entry)
    return charge
  }

  private func rate(_ entry: JSONObject, after earlier: [Charge]) -> Charge.Rate {
    let isIncluded = entry["included"]?.bool() ?? false
    let baseNodes = entry["on"]?.items(0...Limits.charges) ?? []
    guard let (kind, value) = entry.one(of: ["amount", "percent"]) else {
      return .amount(0, per: .night, ages: Charge.Ages())
    }
    if kind == "amount" {
      if isIncluded { entry["included"]?.fault("only a percent can be included in the price.") }
      if !baseNodes.isEmpty {
        entry["on"]?.fault("only a percent can be charged on other charges.")
      }
      let amount = value.price(in: currency)
      let unit = entry.required("per")?.choice(Charge.Unit.self)
      return .amount(amount ?? 0, per: unit ?? .night, ages: ages(entry))
    }
    for key in ["per", "by_room"] { entry[key]?.fault("goes with amount, not with percent.") }
    let percent = value.percent() ?? Percent(millionths: 0)
    let bases = bases(baseNodes, among: earlier)
    return isIncluded ? .included(percent, on: bases) : .percent(percent, on: bases)
  }

  private func ages(_ entry: JSONObject) -> Charge.Ages {
    let oldestChild = Limits.childAges.upperBound
    var ages = Charge.Ages()
    ages.min = entry["min_age"]?.integer(0...oldestChild + 1) ?? 0
    ages.max = entry["max_age"]?.integer(Limits.childAges)
    if let maxAge = ages.max, maxAge < ages.min {
      entry["max_age"]?.fault("\(maxAge) is below min_age, so nobody would pay.")
    }
    return ages
  }

  private func bases(_ nodes: [JSONNode], among earlier: [Charge]) -> IndexMask {
    let allowed = earlier.filter { !$0.terms.isIncluded }.map(\.code)
    let find = { (text: String) in allowed.first { $0.key == text.lowercased() } }
    let choices = allowed.isEmpty ? "there is none" : allowed.listed
    let named = nodes.compactMap {
      $0.parsed(find, expected: "an earlier charge that is not included (\(choices))")
    }
    return IndexMask(earlier) { named.contains($0.code) }
  }

  private func tier(_ entry: JSONObject) -> Charge.Tier {
    var tier = Charge.Tier()
    tier.minPrice = entry["min_price"]?.price(in: currency) ?? 0
    tier.belowPrice = entry["below_price"]?.price(
      in: currency, from: min(tier.minPrice + 1, Limits.amount))
    tier.per = entry["price_per"]?.choice(Charge.Tier.Basis.self) ?? .room
    return tier
  }

  private func extra(_ entry: JSONObject) -> Charge.Extra? {
    guard entry["optional"]?.bool() == true else {
      for key in ["description", "max_count", "stock"] {
        entry[key]?.fault("is for an extra. Add \"optional\": true, or leave it out.")
      }
      return nil
    }
    var extra = Charge.Extra()
    extra.maxCount = entry["max_count"]?.integer(1...Limits.extraCount) ?? extra.maxCount
    extra.stock = entry["stock"]?.integer(0...Limits.count)
    return extra
  }
}
