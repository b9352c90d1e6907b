/// A way in which a property's settings contradict themselves.
package struct SettingsFault: Hashable, Sendable {
  package enum Subject: Hashable, Sendable {
    case room(Code)
    case plan(Code)
    case charge(Code)
    case allPlans
  }

  package let subject: Subject
  /// The path of the key at fault, from the subject.
  package let key: String?
  package let message: Message

  fileprivate init(_ subject: Subject, _ key: String?, _ message: Message) {
    self.subject = subject
    self.key = key
    self.message = message
  }
}

extension Property.Lists {
  /// All that keeps these lists from making a property. The codes that they name are taken to
  /// exist.
  package var faults: [SettingsFault] {
    rooms.flatMap(faults(inPartsOf:)) + plans.compactMap(fault(inAncestryOf:))
      + plans.flatMap(faults(inSupplementsOf:))
      + charges.compactMap(fault(inExtra:)) + productCountFaults + unitFaults
  }

  /// A plan, its parent, and so on. It stops one past the deepest derivation allowed, so a cycle
  /// ends too.
  package func lineage(of plan: RatePlan) -> [RatePlan] {
    let ancestors = sequence(first: plan) { child in
      child.derivation.flatMap { derivation in plans.first { $0.code == derivation.parent } }
    }
    return Array(ancestors.prefix(Limits.derivationDepth + 2))
  }

  private func faults(inPartsOf whole: RoomType) -> [SettingsFault] {
    whole.parts.compactMap { part in
      let key = "made_of.\(part.room)"
      if part.room == whole.code {
        return SettingsFault(.room(whole.code), key, "a room type cannot be made of itself.")
      }
      guard rooms.contains(where: { $0.code == part.room && !$0.parts.isEmpty }) else { return nil }
      return SettingsFault(
        .room(whole.code), key, "\(part.room) is itself made of others. Name its parts instead.")
    }
  }

  private func fault(inAncestryOf plan: RatePlan) -> SettingsFault? {
    let lineage = lineage(of: plan)
    guard lineage.count > 1 else { return nil }
    let codes = lineage.map(\.code)
    if let again = codes.dropFirst().firstIndex(of: plan.code) {
      let cycle = codes[...again].map(\.text).joined(separator: " → ")
      let message: Message = "makes a cycle: \(cycle). One plan must have prices of its own."
      return SettingsFault(.plan(plan.code), "derived.from", message)
    }
    if lineage.count > Limits.derivationDepth + 1 {
      let message: Message = "plans derive at most \(Limits.derivationDepth) deep, with no cycle."
      return SettingsFault(.plan(plan.code), "derived.from", message)
    }
    let parent = lineage[1]
    guard let stray = plan.rooms.first(where: { !parent.rooms.contains($0) }) else { return nil }
    let message: Message =
      """
      '\(stray)' is not sold under \(parent.code), its parent. \
      Use some of: \(parent.rooms.listed).
      """
    return SettingsFault(.plan(plan.code), "rooms", message)
  }

  /// Only a plan with prices of its own has an `extra_adult`, and only a derived one has a
  /// derivation to vary.
  private func faults(inSupplementsOf plan: RatePlan) -> [SettingsFault] {
    guard plan.derivation != nil else {
      return plan.bySeason.filter(\.changesDerivation).map { terms in
        let message: Message =
          "\(plan.code) is not derived. Load its prices for the season instead."
        return SettingsFault(.plan(plan.code), "by_season.\(terms.season).derived", message)
      }
    }
    var keys = plan.extraAdult == nil ? [] : ["extra_adult"]
    for terms in plan.bySeason where terms.extraAdult != nil {
      keys.append("by_season.\(terms.season).extra_adult")
    }
    let message: Message =
      "a derived plan takes this from its parent. Use derived.amount_per_guest to add to it."
    return keys.map { SettingsFault(.plan(plan.code), $0, message) }
  }

  private func fault(inExtra charge: Charge) -> SettingsFault? {
    guard charge.extra != nil else { return nil }
    if case .amount = charge.terms.rate, charge.terms.kind == .fee { return nil }
    return SettingsFault(
      .charge(charge.code), "optional", "only a fee with an amount can be optional.")
  }

  private var unitFaults: [SettingsFault] {
    var owners: [String: Code] = [:]
    var faults: [SettingsFault] = []
    for room in rooms where !room.units.isEmpty {
      if !room.parts.isEmpty {
        let message: Message = "a whole has none of its own. Its stays take units of its parts."
        faults.append(SettingsFault(.room(room.code), "units", message))
      }
      for unit in room.units {
        guard let owner = owners.updateValue(room.code, forKey: Unit.key(unit)) else { continue }
        let message: Message = "'\(unit)' is already a unit of \(owner). Give it another name."
        faults.append(SettingsFault(.room(room.code), "units", message))
      }
    }
    return faults
  }

  private var productCountFaults: [SettingsFault] {
    let count = plans.map(\.rooms.count).reduce(0, +)
    guard count > Limits.products else { return [] }
    return [
      SettingsFault(
        .allPlans, nil, "these make \(count) products, and the limit is \(Limits.products).")
    ]
  }
}
