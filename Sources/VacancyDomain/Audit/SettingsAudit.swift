// Findings about the property file, and about counts that contradict it.
extension Audit {
  /// More rooms than the type has will be sold twice. A stale `rooms_left` is the usual cause.
  func findRoomsAboveCount(room: Int, into findings: inout Findings) {
    let roomType = property.rooms[room]
    for night in nights {
      let rooms = stock(of: room, on: night).rooms
      guard rooms > roomType.count else { continue }
      let finding = Finding(
        .roomsAboveCount, room: roomType.code.text, field: .rooms,
        "rooms is \(rooms), above the room type's count of \(roomType.count).",
        remedy: "Lower rooms on these nights, or raise count if the property has more.")
      findings.add(finding, on: [night])
    }
  }

  /// A night is in the first season that has it, so one that lies within an earlier season never
  /// applies.
  func findHiddenSeasons(into findings: inout Findings) {
    for (index, season) in property.seasons.enumerated() where !seasonOfNight.contains(index) {
      let finding = Finding(
        .seasonHidden,
        "Every night of season \(season.code) is in a season that is listed before it.",
        remedy: "List \(season.code) first, or change the dates.")
      findings.add(finding, on: nights.filter(season.contains))
    }
  }

  func findOverlappingTiers(into findings: inout Findings) {
    let tiered = property.charges.filter { $0.extra == nil && !$0.terms.tier.takesEveryPrice }
    for (index, first) in tiered.enumerated() {
      for second in tiered[(index + 1)...] where areTiersOfOneTax(first, second) {
        guard let prices = describeOverlap(first.terms.tier, second.terms.tier) else { continue }
        let finding = Finding(
          .tiersOverlap,
          "The tiers of \(first.code) and \(second.code) overlap: a night \(prices) pays both.",
          remedy: "Make the below_price of one tier the min_price of the next.")
        findings.add(
          finding,
          on: nights.filter { first.terms.period.contains($0) && second.terms.period.contains($0) })
      }
    }
  }

  /// Tiers of one tax have the same form. Two with the very same bounds are taken to be two taxes
  /// that go together.
  private func areTiersOfOneTax(_ first: Charge, _ second: Charge) -> Bool {
    let sharesRoom = property.products.contains { product in
      let (room, plan) = (property.rooms[product.room].code, property.plans[product.plan].code)
      return first.covers(room: room, plan: plan) && second.covers(room: room, plan: plan)
    }
    guard sharesRoom, first.terms.kind == second.terms.kind,
      first.terms.tier.per == second.terms.tier.per,
      first.terms.tier != second.terms.tier
    else { return false }
    return switch (first.terms.rate, second.terms.rate) {
    case (.percent, .percent), (.included, .included): first.terms.ages == second.terms.ages
    case (.amount(_, let unit, let ages), .amount(_, let otherUnit, let otherAges)):
      unit == otherUnit && ages == otherAges
    default: false
    }
  }

  /// The prices that are in both tiers, if any are.
  private func describeOverlap(_ first: Charge.Tier, _ second: Charge.Tier) -> String? {
    let lowest = max(first.minPrice, second.minPrice)
    let from = "from \(property.currency.format(lowest))"
    guard let below = [first.belowPrice, second.belowPrice].compactMap(\.self).min() else {
      return from
    }
    return lowest < below ? "\(from) to under \(property.currency.format(below))" : nil
  }
}
