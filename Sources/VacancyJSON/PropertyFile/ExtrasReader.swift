import VacancyDomain

/// Reads the promotions and charges of a property file.
struct ExtrasReader {
  static let promotionKeys = [
    "code", "name", "group", "percent", "amount_per_night", "free_nights", "rooms", "plans", "min_nights",
    "min_advance_days", "max_advance_days", "book_from", "book_to", "stay_from", "stay_to", "promo_code",
  ]
  private static let chargeKeys = [
    "code", "name", "kind", "amount", "per", "min_age", "percent", "on", "included", "rooms", "from", "to",
    "max_nights", "exempt_from_nights", "pay_at_property",
  ]

  let currency: Currency
  let rooms: [Code]
  let plans: [Code]

  func promotion(_ entry: JSONObject, _ code: Code) -> Promotion {
    // A promotion with a fault is never used; it goes on only so that its other faults are found.
    var promotion = Promotion(code: code, discount: discount(entry) ?? .amountPerNight(0))
    promotion.name = entry["name"]?.text() ?? promotion.name
    promotion.group = entry["group"]?.text() ?? promotion.group
    promotion.promoCode = entry["promo_code"]?.text(limit: 64)
    if promotion.promoCode == "" { entry["promo_code"]?.fault("must not be empty. Leave it out to need no code.") }
    promotion.rooms = PropertyFile.codes(entry["rooms"], among: rooms)
    promotion.plans = PropertyFile.codes(entry["plans"], among: plans)
    promotion.bookingPeriod = period(entry, from: "book_from", to: "book_to")
    promotion.terms.stayPeriod = period(entry, from: "stay_from", to: "stay_to")
    promotion.terms.conditions = PropertyFile.conditions(entry)
    return promotion
  }

  private func discount(_ entry: JSONObject) -> Promotion.Discount? {
    guard let (kind, value) = entry.one(of: ["percent", "amount_per_night", "free_nights"]) else { return nil }
    if kind == "percent" { return value.percent().map { .percent($0) } }
    if kind == "amount_per_night" { return value.price(in: currency).map { .amountPerNight($0) } }
    guard let nights = value.object(["stay", "free"]) else { return nil }
    let stay = nights.required("stay")?.integer(Stay.allowedNights)
    guard let free = nights.required("free")?.integer(1...(stay ?? Stay.maxNights)), let stay else { return nil }
    return .freeNights(stay: stay, free: free)
  }

  func charges(_ list: JSONNode?) -> [Charge] {
    var earlier: [Charge] = []
    _ = PropertyFile.coded(list, 0...Limits.charges, keys: Self.chargeKeys) { entry, code in
      let kind = entry.required("kind")?.choice(Charge.Kind.self)
      var charge = Charge(code: code, kind: kind ?? .tax, rate: rate(entry, after: earlier))
      charge.name = entry["name"]?.text() ?? charge.name
      charge.rooms = PropertyFile.codes(entry["rooms"], among: rooms)
      charge.terms.period = period(entry, from: "from", to: "to")
      charge.terms.maxNights = entry["max_nights"]?.integer(1...PropertyFile.maxDays) ?? .max
      charge.terms.exemptFromNights = entry["exempt_from_nights"]?.integer(1...PropertyFile.maxDays) ?? .max
      charge.terms.payAtProperty = entry["pay_at_property"]?.bool() ?? false
      earlier.append(charge)
    }
    return earlier
  }

  private func rate(_ entry: JSONObject, after earlier: [Charge]) -> Charge.Rate {
    let isIncluded = entry["included"]?.bool() ?? false
    let bases = entry["on"]?.items(0...Limits.charges) ?? []
    guard let (kind, value) = entry.one(of: ["amount", "percent"]) else { return .amount(0, per: .night, minAge: 0) }
    if kind == "amount" {
      if isIncluded { entry["included"]?.fault("only a percent can be included in the price.") }
      if !bases.isEmpty { entry["on"]?.fault("only a percent can be charged on other charges.") }
      return .amount(
        value.price(in: currency) ?? 0, per: entry.required("per")?.choice(Charge.Unit.self) ?? .night,
        minAge: entry["min_age"]?.integer(0...Limits.childAges.upperBound + 1) ?? 0)
    }
    for key in ["per", "min_age"] { entry[key]?.fault("goes with amount, not with percent.") }
    let percent = value.percent() ?? Percent(millionths: 0)
    if isIncluded {
      if !bases.isEmpty { entry["on"]?.fault("an included percent is a share of the price alone.") }
      return .included(percent)
    }
    let allowed = earlier.filter { !$0.terms.isIncluded }.map(\.code)
    let named = bases.compactMap { base in
      base.parsed(
        { text in allowed.first { $0.key == text.lowercased() } },
        expected: "an earlier charge that is not included (\(allowed.isEmpty ? "there is none" : list(allowed)))")
    }
    return .percent(percent, on: IndexMask(earlier) { named.contains($0.code) })
  }

  private func list(_ codes: [Code]) -> String { codes.map(\.text).joined(separator: ", ") }

  private func period(_ entry: JSONObject, from: String, to: String) -> Period {
    let period = Period(from: entry[from]?.day(), to: entry[to]?.day())
    if let first = period.from, let last = period.to, last < first {
      entry[to]?.fault("\(last) is before \(from). Use \(first) or later.")
    }
    return period
  }
}
