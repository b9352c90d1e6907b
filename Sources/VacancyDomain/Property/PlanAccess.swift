/// Decides which private plans exist for a request.
package enum PlanAccess: Hashable, Sendable {
  /// Every plan exists.
  case admin
  /// A private plan exists only if this is its code.
  case guest(promoCode: String?)

  package func shows(_ plan: RatePlan) -> Bool {
    guard let secret = plan.promoCode, case .guest(let given) = self else { return true }
    return secret.lowercased() == given?.lowercased()
  }
}

extension Property {
  /// The product that two codes name. A refusal does not give away the plans that are hidden.
  package func product(room: Code, plan: Code, for access: PlanAccess = .guest(promoCode: nil))
    throws(Refusal)
    -> Product
  {
    guard let roomIndex = roomIndex(room) else {
      throw .unknownRoom(room.text, known: rooms.map(\.code))
    }
    guard let planIndex = planIndex(plan), access.shows(plans[planIndex]),
      let product = product(room: roomIndex, plan: planIndex)
    else {
      let known = plans.filter { $0.rooms.contains(room) && access.shows($0) }
      throw .unknownPlan(plan.text, known: known.map(\.code))
    }
    return product
  }

  /// Whether a promotion or a private plan has this code.
  package func knows(promoCode: String) -> Bool {
    let code = promoCode.lowercased()
    return promotions.all.contains { $0.answers(to: code) }
      || plans.contains { $0.promoCode?.lowercased() == code }
  }
}
