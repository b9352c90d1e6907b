/// Bookings from before schema 0012 have the amounts of their charges, and not the rules. This
/// finds rules that give those amounts, so that a later change keeps what was agreed. No amount
/// changes.
extension Booking {
  package mutating func inferRates(at property: Property?) {
    for (index, room) in rooms.enumerated() where !room.bill.nights.isEmpty {
      if let property { inferRates(ofRoom: index, at: property) }
      // The oldest have only each line's sum.
      let nights = room.bill.nights
      for (line, promotion) in room.bill.promotions.enumerated()
      where promotion.byNight.count != nights.count {
        rooms[index].bill.promotions[line].byNight = promotion.amount.shared(
          by: nights.map { Money($0.discount) })
      }
      for (line, charge) in rooms[index].bill.charges.enumerated()
      where charge.byNight.count != nights.count {
        rooms[index].bill.charges[line].byNight = charge.amount.shared(by: nights.map { _ in 1 })
      }
    }
  }

  private mutating func inferRates(ofRoom index: Int, at property: Property) {
    guard let (charging, nights) = charging(ofRoom: index, at: property) else { return }
    var inference = RateInference(
      charging: charging, nights: nights, room: rooms[index], property: property)
    for (line, charge) in rooms[index].bill.charges.enumerated() {
      rooms[index].bill.charges[line].byNight = inference.explain(charge)
    }
    inference.addIdleCharges()
    rooms[index].rates = inference.nights.map(\.rates)
  }
}

private struct RateInference {
  let charging: RoomCharging
  var nights: [RoomCharging.Night]
  let room: BookedRoom
  let property: Property

  /// Adds a rule for a line to each night, and gives the line's part on each.
  mutating func explain(_ line: Bill.ChargeLine) -> [Money] {
    let knownParts = line.byNight.count == nights.count ? line.byNight : nil
    guard let code = Code(line.code) else {
      return knownParts ?? line.amount.shared(by: nights.map { _ in 1 })
    }
    let today = property.chargeIndex(code).map {
      AgreedCharge(property.charges[$0], in: room.room, at: property)
    }
    var rule =
      today
      ?? AgreedCharge(
        Charge(
          code: code, kind: line.kind, rate: .percent(Percent(millionths: 0), on: IndexMask())),
        bases: [])
    rule.charge.name = line.name
    rule.charge.translatedNames = line.translatedNames
    rule.charge.terms.kind = line.kind
    rule.charge.terms.payAtProperty = line.payAtProperty
    rule.charge.extra = room.extras.contains { $0.code == code } ? Charge.Extra() : nil
    if rule.charge.rooms?.contains(room.room) == false { rule.charge.rooms = nil }

    let todaysParts = today == nil ? [] : parts(under: rule)
    // With no rule left to go by, the same amount on each night is likelier a fee than a percent.
    let looksFlat =
      today == nil && !line.isIncluded && knownParts.map { Set($0).count == 1 } == true
    let tried =
      looksFlat ? [] : candidates(like: rule, for: line, givingToday: todaysParts.reduce(0, +))
    for candidate in tried {
      let parts = parts(under: candidate)
      guard parts.reduce(0, +) == line.amount, parts == knownParts ?? parts else { continue }
      add { _ in candidate }
      return parts
    }

    let hasShape = todaysParts.contains { $0 > 0 }
    let parts = knownParts ?? line.amount.shared(by: hasShape ? todaysParts : nights.map { _ in 1 })
    if line.isIncluded {
      let nearest = rule.at(share(of: line, step: 1), isIncluded: true)
      add { _ in nearest }
    } else {
      addFlatAmounts(parts, as: rule, isPaidOnce: today?.charge.isPaidOnce ?? (nights.count > 1))
    }
    return parts
  }

  /// Charges that come to nothing on this stay may fall on it once it changes, as when the guest is
  /// no longer exempt.
  mutating func addIdleCharges() {
    let today = NightRates(todayIn: room.room, under: room.plan, at: property).charges
    let extras = room.extras.compactMap { property.extra($0.code) }.map {
      AgreedCharge($0, in: room.room, at: property)
    }
    for agreed in today + extras where nights[0].rates[agreed.code] == nil {
      if agreed.charge.isPaidOnce, !agreed.isExtra, room.hasInclusiveNights { continue }
      if parts(under: agreed).allSatisfy({ $0 == 0 }) { add { _ in agreed } }
    }
  }

  /// Today's rule, then the same at another rate, then a plain percent.
  private func candidates(
    like rule: AgreedCharge, for line: Bill.ChargeLine, givingToday amount: Money
  )
    -> [AgreedCharge]
  {
    // A hotel's percents mostly have one or two decimals, and a sum in cents does not tell the
    // rest.
    let steps = [10_000, 1000, 100, 1]
    let plain = steps.map { rule.at(share(of: line, step: $0), isIncluded: line.isIncluded) }
    guard amount > 0, rule.charge.terms.isIncluded == line.isIncluded else {
      return rule.isExtra ? [] : plain
    }
    var scaled: [AgreedCharge] = []
    switch rule.charge.terms.rate {
    case .amount(let price, let unit, let ages):
      var cheaper = rule
      cheaper.charge.terms.rate = .amount(
        Price(clamping: Money(price) * line.amount / amount), per: unit, ages: ages)
      return [rule, cheaper]
    case .percent(let percent, _), .included(let percent, _):
      let exact = Money(percent.millionths) * line.amount / amount
      scaled = steps.map { rule.at(Self.percent(exact, step: $0), isIncluded: line.isIncluded) }
    }
    return [rule] + scaled + plain
  }

  /// The percent of the nights' prices that a line makes up.
  private func share(of line: Bill.ChargeLine, step: Int) -> Percent {
    let prices = nights.filter { !$0.isInclusive }.reduce(0) { $0 + Money($1.price) }
    let base = line.isIncluded ? prices - line.amount : prices
    return Self.percent(base > 0 ? line.amount * Money(Percent.whole) / base : 0, step: step)
  }

  private static func percent(_ millionths: Money, step: Int) -> Percent {
    let bounded = Int(min(max(0, millionths), Money(Percent.whole)))
    return Percent(millionths: (bounded + step / 2) / step * step)
  }

  /// Where no rule fits, each night keeps its own amount.
  private mutating func addFlatAmounts(_ parts: [Money], as rule: AgreedCharge, isPaidOnce: Bool) {
    let count = Money(room.extras.first { $0.code == rule.code }?.count ?? 1)
    let isOnce = isPaidOnce && parts.dropFirst().allSatisfy { $0 == 0 }
    add { night in
      let amount = Price(clamping: parts[isOnce ? 0 : night] / max(1, count))
      var flat = rule
      flat.bases = []
      flat.charge.terms = Charge.Terms(
        kind: rule.charge.terms.kind,
        rate: .amount(amount, per: isOnce ? .stay : .night, ages: Charge.Ages()),
        payAtProperty: rule.charge.terms.payAtProperty)
      return flat
    }
  }

  private func parts(under rule: AgreedCharge) -> [Money] {
    var trial = self
    trial.add { _ in rule }
    let line = charging.lines(for: trial.nights).first { Code($0.code) == rule.code }
    return line?.byNight ?? nights.map { _ in 0 }
  }

  private mutating func add(_ rule: (_ night: Int) -> AgreedCharge) {
    let rules = nights.indices.map(rule)
    for night in nights.indices {
      nights[night].rates.infantMaxAge = property.policy.infantMaxAge
      nights[night].rates.charges.append(rules[night])
    }
  }
}

extension AgreedCharge {
  fileprivate func at(_ percent: Percent, isIncluded: Bool) -> AgreedCharge {
    var rule = self
    rule.charge.terms.rate =
      isIncluded ? .included(percent, on: IndexMask()) : .percent(percent, on: IndexMask())
    return rule
  }
}

extension Money {
  /// Parts that add up to this amount, in proportion to some weights, or evenly if none is above
  /// zero.
  func shared(by weights: [Money]) -> [Money] {
    let weights =
      weights.contains { $0 > 0 } ? weights.map { Swift.max(0, $0) } : weights.map { _ in 1 }
    var amountLeft = self
    var weightLeft = weights.reduce(0, +)
    return weights.map { weight in
      // Dividing first keeps the product of a large amount and a large weight within range.
      let (whole, rest) = amountLeft.quotientAndRemainder(dividingBy: Swift.max(1, weightLeft))
      let part = whole * weight + rest * weight / Swift.max(1, weightLeft)
      amountLeft -= part
      weightLeft -= weight
      return part
    }
  }
}
