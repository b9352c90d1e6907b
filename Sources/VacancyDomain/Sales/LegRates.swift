/// Decides which charges each night of a leg is sold under. A night that remains keeps its own,
/// and a new one takes today's. The charges per stay are the room's own in either case.
extension LegPricing {
  /// One for each night.
  func nightRates() -> [NightRates] {
    let today =
      isInOurCurrency
      ? NightRates(todayIn: leg.order.room, under: leg.order.plan, at: property) : NightRates()
    let paidOnce = chargesPaidOnce(today: today)
    let fresh = completed(today, paidOnce: paidOnce)
    // Nights that follow each other mostly have the same rates, and can then share them.
    var last: (kept: NightRates, completed: NightRates)?
    return leg.nights.map { night in
      guard let former = leg.former(on: night) else {
        return needsRates(night) ? fresh : NightRates()
      }
      if closedNights.contains(night) { return former.rates }
      guard needsRates(night) else { return NightRates() }
      // A night at another system's total had no rates, except for the sake of its extras.
      let hadRates =
        former.kind != .inclusive || kind(of: night) == .inclusive && !former.rates.charges.isEmpty
      guard hadRates, !keeping.reprices else { return fresh }
      let kept = carried(former.rates, from: former.room)
      if last?.kept != kept { last = (kept, completed(kept, paidOnce: paidOnce)) }
      return last?.completed ?? fresh
    }
  }

  private func needsRates(_ night: Day) -> Bool {
    kind(of: night) != .inclusive || !leg.extras.isEmpty
  }

  private func carried(_ rates: NightRates, from room: BookedRoom) -> NightRates {
    guard isInOurCurrency, !keeping.outlastsMove else { return rates }
    return rates.moved(from: room, to: leg.order, at: property)
  }

  private func chargesPaidOnce(today: NightRates) -> [AgreedCharge] {
    let todays = today.charges.filter(\.charge.isPaidOnce)
    guard let former = leg.former, !keeping.reprices else { return todays }
    let own = carried(former.rates(ofNight: 0), from: former).charges.filter(\.charge.isPaidOnce)
    guard former.hasInclusiveNights else { return own }
    // Another system's total has them in it, for as long as any night has a share of that total.
    let extras = own.filter(\.isExtra)
    return prices.contains { $0.kind == .inclusive } ? extras : extras + todays
  }

  /// Gives a night's rates the leg's charges per stay, and exactly the leg's extras.
  private func completed(_ rates: NightRates, paidOnce: [AgreedCharge]) -> NightRates {
    let isWanted = { (agreed: AgreedCharge) in
      !agreed.isExtra || leg.extras.contains { $0.code == agreed.code }
    }
    var completed = rates.filter { agreed in
      guard isWanted(agreed) else { return false }
      // A charge may have gone from one unit to the other, and must not be paid in both.
      let own = paidOnce.first { $0.code == agreed.code }
      return own == nil ? !agreed.charge.isPaidOnce : own == agreed
    }
    for agreed in paidOnce.filter(isWanted) { completed.add(agreed, at: property) }
    for extra in leg.extras {
      if let agreed = rate(ofExtra: extra.code) { completed.add(agreed, at: property) }
    }
    return completed
  }

  /// Today's rate, or the old one for an extra that is no longer offered.
  private func rate(ofExtra code: Code) -> AgreedCharge? {
    let old = leg.formers.lazy.flatMap { $0.rates.reversed() }.compactMap { $0[code] }.first
    guard isInOurCurrency, let today = property.extra(code) else { return old }
    let hasChangedUnit = old.map { $0.charge.isPaidOnce != today.isPaidOnce } ?? false
    if let old,
      !today.covers(room: leg.order.room, plan: leg.order.plan)
        || hasChangedUnit && !keeping.reprices
    {
      return old
    }
    return AgreedCharge(today, in: leg.order.room, at: property)
  }
}

extension Property {
  /// The charge with a code, if it is an extra.
  func extra(_ code: Code) -> Charge? { charges.first { $0.code == code && $0.extra != nil } }
}
