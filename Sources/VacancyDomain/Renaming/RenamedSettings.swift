extension Property {
  package func has(_ kind: Renaming.Kind, _ code: Code) -> Bool {
    switch kind {
    case .room: roomIndex(code) != nil
    case .plan: planIndex(code) != nil
    case .charge: chargeIndex(code) != nil
    }
  }

  /// The same settings under new codes.
  package func renamed(by renaming: Renaming) -> Property {
    guard !renaming.isEmpty else { return self }
    var lists = lists
    lists.rooms = rooms.map { $0.renamed(by: renaming) }
    lists.plans = plans.map { $0.renamed(by: renaming) }
    lists.promotions = promotions.all.map { $0.renamed(by: renaming) }
    lists.charges = charges.map { $0.renamed(by: renaming) }
    var policy = policy
    policy.yield.rules = policy.yield.rules.map { $0.renamed(by: renaming) }
    return Property(
      code: code, name: name, translatedNames: translatedNames, zone: zone, currency: currency,
      policy: policy, lists: lists)
  }
}

extension RoomType {
  fileprivate func renamed(by renaming: Renaming) -> RoomType {
    var type = self
    type.code = renaming.room(code)
    type.parts = parts.map { Part(room: renaming.room($0.room), count: $0.count) }
    return type
  }
}

extension RatePlan {
  fileprivate func renamed(by renaming: Renaming) -> RatePlan {
    var plan = self
    plan.code = renaming.plan(code)
    plan.rooms = rooms.map(renaming.room)
    if let derivation { plan.derivation?.parent = renaming.plan(derivation.parent) }
    return plan
  }
}

extension Promotion {
  func renamed(by renaming: Renaming) -> Promotion {
    var promotion = self
    promotion.rooms = rooms?.map(renaming.room)
    promotion.plans = plans?.map(renaming.plan)
    return promotion
  }
}

extension YieldRule {
  fileprivate func renamed(by renaming: Renaming) -> YieldRule {
    var rule = self
    rule.rooms = rooms?.map(renaming.room)
    return rule
  }
}

extension Charge {
  func renamed(by renaming: Renaming) -> Charge {
    var charge = self
    charge.code = renaming.charge(code)
    charge.rooms = rooms?.map(renaming.room)
    charge.plans = plans?.map(renaming.plan)
    let amounts = amountsByRoom.map { (renaming.room($0.key), $0.value) }
    charge.amountsByRoom = Dictionary(amounts) { first, _ in first }
    return charge
  }
}

extension StoredMonths {
  /// The same values and counts under new codes.
  package func renamed(by renaming: Renaming) -> StoredMonths {
    var renamed = StoredMonths()
    for var page in pages.values.flatMap(\.values) {
      page.series = renaming.series(page.series)
      renamed.insert(page)
    }
    for var yield in yields.values.flatMap(\.values) {
      yield.room = renaming.series(Series(room: yield.room)).room
      renamed.insert(yield)
    }
    for var counts in sold.values.flatMap(\.values) {
      if counts.isExtra, let extra = Code(counts.room.dropFirst()) {
        counts.room = RoomsSold.stockKey(ofExtra: renaming.charge(extra))
      } else if let holder = counts.holder {
        counts.room = RoomsSold.stockKey(of: renaming.series(holder))
      } else {
        counts.room = renaming.series(Series(room: counts.room)).room
      }
      renamed.insert(counts)
    }
    return renamed
  }
}
