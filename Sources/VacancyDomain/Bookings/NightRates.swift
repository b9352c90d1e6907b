/// A tax, fee or extra as it stood when a night was sold.
package struct AgreedCharge: Hashable, Sendable {
  /// Its rate names no bases, since indices would mean nothing once the settings change.
  package var charge: Charge
  /// The other charges that it is worked out on.
  package var bases: [Code]

  package init(_ charge: Charge, bases: [Code]) {
    self.charge = charge
    self.bases = bases
  }

  /// One of the property's charges as it is today in a room type, without what has no bearing on
  /// its amount.
  init(_ today: Charge, in room: Code, at property: Property) {
    charge = today.resolved(in: room)
    charge.terms.rate = charge.terms.rate.withBases(IndexMask())
    charge.description = nil
    charge.translatedDescriptions = Translations()
    charge.extra = today.extra.map { _ in Charge.Extra() }
    bases = today.terms.rate.bases.map { property.charges[$0].code }
  }

  var code: Code { charge.code }
  var isExtra: Bool { charge.extra != nil }
  var isAmount: Bool { if case .amount = charge.terms.rate { true } else { false } }
}

/// The charges that one night of a room was sold under. They outlast changes to the settings.
///
/// Each night also has the room's charges per stay, which fall on whichever night is the first.
package struct NightRates: Hashable, Sendable {
  package var charges: [AgreedCharge] = []
  /// Children up to this age paid none of them.
  package var infantMaxAge: Int?

  package init() {}

  /// What a room type carries today under a plan, without any extras.
  init(todayIn room: Code, under plan: Code?, at property: Property) {
    let due = property.charges.filter { $0.extra == nil && $0.covers(room: room, plan: plan) }
    charges = due.map { AgreedCharge($0, in: room, at: property) }
    infantMaxAge = property.policy.infantMaxAge
  }

  subscript(code: Code) -> AgreedCharge? { charges.first { $0.code == code } }

  func filter(_ isKept: (AgreedCharge) -> Bool) -> NightRates {
    var rates = self
    rates.charges = charges.filter(isKept)
    return rates
  }

  /// The rates after a move to another room type or plan. Only the charges that tell the two apart
  /// change.
  func moved(from old: BookedRoom, to new: RoomOrder, at property: Property) -> NightRates {
    guard !old.isOfProduct(of: new) else { return self }
    let today = NightRates(todayIn: new.room, under: new.plan, at: property)
    var moved = filter {
      $0.isExtra || $0.charge.covers(room: new.room, plan: new.plan) || today[$0.code] != nil
    }
    for added in today.charges where !added.charge.covers(room: old.room, plan: old.plan) {
      moved.add(added, at: property)
    }
    for (index, agreed) in moved.charges.enumerated() {
      guard let charge = property.chargeIndex(agreed.code).map({ property.charges[$0] }) else {
        continue
      }
      let inNewRoom = AgreedCharge(charge, in: new.room, at: property)
      if inNewRoom != AgreedCharge(charge, in: old.room, at: property) {
        moved.charges[index] = inNewRoom
      }
    }
    return moved
  }

  /// Adds a charge that the night lacks. The taxes that are on it today are then on it here too.
  mutating func add(_ added: AgreedCharge, at property: Property) {
    guard self[added.code] == nil else { return }
    if let base = property.chargeIndex(added.code) {
      for index in charges.indices where !charges[index].bases.contains(added.code) {
        let today = property.chargeIndex(charges[index].code).map { property.charges[$0] }
        if today?.terms.rate.bases.contains(base) == true {
          charges[index].bases.append(added.code)
        }
      }
    }
    charges.append(added)
  }
}
