import VacancyDomain

/// Reads the plans of a property file, and checks how they derive from each other.
struct PlanReader {
  private static let keys = [
    "code", "name", "description", "rooms", "min_nights", "max_nights", "min_advance_days", "max_advance_days",
    "cancellation", "extra_adult", "child_prices", "derived",
  ]

  let currency: Currency
  let rooms: [(entry: JSONObject, value: RoomType)]

  func plans(_ list: JSONNode?) -> [RatePlan] {
    let read = PropertyFile.coded(list, 1...Limits.products, keys: Self.keys, read: plan)
    var plans = read.map(\.value)
    let codes = plans.map(\.code)
    for index in plans.indices {
      plans[index].derivation = read[index].entry["derived"].flatMap { derivation($0, codes) }
    }

    let indices = Dictionary(uniqueKeysWithValues: zip(codes, codes.indices))
    let parents = plans.map { $0.derivation.flatMap { indices[$0.parent] } }
    let lineages = plans.indices.map { Array(sequence(first: $0) { parents[$0] }.prefix(Limits.derivationDepth + 2)) }
    for index in plans.indices.sorted(by: { lineages[$0].count < lineages[$1].count }) {
      guard let parent = parents[index] else { continue }
      let entry = read[index].entry
      if let again = lineages[index].dropFirst().firstIndex(of: index) {
        let cycle = lineages[index][...again].map { codes[$0].text }.joined(separator: " → ")
        entry.node.fault("makes a cycle: \(cycle). One plan must have prices of its own.", in: "derived.from")
      } else if lineages[index].count > Limits.derivationDepth + 1 {
        entry.node.fault("plans derive at most \(Limits.derivationDepth) deep, with no cycle.", in: "derived.from")
      } else if entry["rooms"] == nil {
        plans[index].rooms = plans[parent].rooms
      } else if let stray = plans[index].rooms.first(where: { !plans[parent].rooms.contains($0) }) {
        let allowed = plans[parent].rooms.map(\.text).joined(separator: ", ")
        entry.node.fault(
          "'\(stray)' is not sold under \(codes[parent]), its parent. Use some of: \(allowed).", in: "rooms")
      }
    }

    for (entry, room) in rooms where entry["standard_guests"] == nil {
      let needs = { (plan: RatePlan) in plan.extraAdult != nil || !plan.childPrices.isEmpty }
      guard let plan = plans.first(where: { needs($0) && $0.rooms.contains(room.code) }) else { continue }
      entry.node.fault(
        "is required, since \(plan.code) has extra_adult or child_prices. Give the number of guests that its price is "
          + "for, from 1 to \(room.maxGuests).", in: "standard_guests")
    }
    let products = plans.reduce(0) { $0 + $1.rooms.count }
    if products > Limits.products {
      list?.fault("these make \(products) products, and the limit is \(Limits.products).")
    }
    return plans
  }

  private func plan(_ entry: JSONObject, _ code: Code) -> RatePlan {
    let all = rooms.map(\.value.code)
    var plan = RatePlan(code: code, rooms: PropertyFile.codes(entry["rooms"], among: all) ?? all)
    plan.name = entry["name"]?.text() ?? plan.name
    plan.description = entry["description"]?.text(limit: 4000)
    plan.conditions = PropertyFile.conditions(entry)
    plan.extraAdult = entry["extra_adult"]?.price(in: currency)
    if entry["derived"] != nil {
      entry["extra_adult"]?.fault(
        "a derived plan takes this from its parent. Use derived.amount_per_guest to add to it.")
    }
    for item in entry["child_prices"]?.items(0...Limits.childAges.count) ?? [] {
      guard let band = item.object(["max_age", "price"]) else { continue }
      let price = band.required("price")?.price(in: currency)
      guard let maxAge = band.required("max_age")?.integer(Limits.childAges) else { continue }
      if plan.childPrices.contains(where: { $0.maxAge == maxAge }) {
        item.fault("overlaps an earlier band, which also ends at \(maxAge). Give each its own max_age.", in: "max_age")
      }
      plan.childPrices.append(ChildBand(maxAge: maxAge, price: price ?? 0))
    }
    plan.childPrices.sort { $0.maxAge < $1.maxAge }
    plan.cancellation = Self.cancellation(entry["cancellation"])
    return plan
  }

  private func derivation(_ node: JSONNode, _ plans: [Code]) -> Derivation? {
    guard let entry = node.object(["from", "percent", "amount", "amount_per_guest", "round_to"]) else { return nil }
    var adjustment = Adjustment()
    adjustment.percent = entry["percent"]?.percent(-100...1000) ?? adjustment.percent
    adjustment.amount = entry["amount"]?.price(in: currency, from: -Limits.amount) ?? adjustment.amount
    adjustment.roundTo = entry["round_to"]?.price(in: currency, from: 1) ?? adjustment.roundTo
    let perGuest = entry["amount_per_guest"]?.price(in: currency, from: -Limits.amount)
    guard let parent = entry.required("from")?.code(among: plans) else { return nil }
    var derivation = Derivation(parent: parent)
    (derivation.adjustment, derivation.amountPerGuest) = (adjustment, perGuest ?? 0)
    return derivation
  }

  /// The steps, earliest first.
  static func cancellation(_ list: JSONNode?) -> [CancellationStep] {
    var steps: [CancellationStep] = []
    for item in list?.items(0...50) ?? [] {
      guard let entry = item.object(["days_before", "percent", "nights"]) else { continue }
      let daysBefore = entry["days_before"]?.integer(0...PropertyFile.maxDays)
      let cost: CancellationStep.Cost? = entry.one(of: ["percent", "nights"]).flatMap { name, value in
        name == "percent"
          ? value.percent().map { .percent($0) } : value.integer(0...Stay.maxNights).map { .nights($0) }
      }
      guard let cost, daysBefore != nil || entry["days_before"] == nil else { continue }
      if steps.contains(where: { $0.daysBefore == daysBefore }) {
        item.fault("starts when an earlier step does. Give each its own days_before.", in: "days_before")
      }
      steps.append(CancellationStep(daysBefore: daysBefore, cost: cost))
    }
    return steps.sorted { $0.daysBefore ?? .max > $1.daysBefore ?? .max }
  }
}
