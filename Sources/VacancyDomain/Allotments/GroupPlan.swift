import Foundation

/// A group's private plan, and the settings that have it.
///
/// The plan has prices of its own, on the group's nights alone. A derived one would sell at the
/// group's discount all year, and close whenever the hotel closed its parent to other guests.
package struct GroupPlan: Sendable {
  private static let longestCodeStem = 12

  package let plan: RatePlan
  package let settings: Property

  /// `randomCode` is its promo code, unless the group names one.
  package init(for group: Group, at property: Property, today: Day, randomCode: String)
    throws(GroupRefusal)
  {
    let model = property.plans[group.model]
    var lists = property.lists
    var plan = RatePlan(
      code: Self.unusedCode(for: group.name, at: property),
      rooms: group.rooms.map(\.room).sorted().map { property.rooms[$0].code })
    plan.name = group.name
    plan.promoCode = group.promoCode ?? randomCode
    plan.releaseOn = group.releaseOn
    plan.releaseDays = group.releaseDays
    plan.takeTerms(of: model, supplementsOf: lists.lineage(of: model).last ?? model, in: lists)
    try Self.check(plan, on: group.nights, at: property, today: today)

    lists.plans.append(plan)
    for index in lists.charges.indices
    where lists.charges[index].plans?.contains(model.code) == true {
      lists.charges[index].plans?.append(plan.code)
    }
    self.plan = plan
    if let fault = lists.faults.first {
      let refusal: Message = "The settings cannot take another plan:"
      throw GroupRefusal(message: refusal.then(fault.message))
    }
    settings = Property(
      code: property.code, name: property.name, translatedNames: property.translatedNames,
      zone: property.zone, currency: property.currency, policy: property.policy, lists: lists)
  }

  /// How many guests the agreed price is for. With no supplement to charge, it is for a full room.
  package func guestsInPrice(of room: Int) -> Int {
    let type = settings.rooms[room]
    return plan.extraAdult == nil ? type.maxGuests : type.standardGuests
  }

  /// The promotions that are open to every plan, and so may come off the agreed prices.
  package var promotions: [Promotion] {
    settings.promotions.all.filter { promotion in
      promotion.promoCode == nil
        && plan.rooms.contains { promotion.covers(room: $0, plan: plan.code) }
    }
  }

  private static func check(
    _ plan: RatePlan, on nights: ClosedRange<Day>, at property: Property, today: Day
  ) throws(GroupRefusal) {
    if property.plans.contains(where: { $0.name.lowercased() == plan.name.lowercased() }) {
      throw GroupRefusal(message: "There is already a plan or a group called \(plan.name).")
    }
    let takenCodes = property.plans.map(\.promoCode) + property.promotions.all.map(\.promoCode)
    if takenCodes.contains(where: { $0?.lowercased() == plan.promoCode?.lowercased() }) {
      throw GroupRefusal(message: "Another plan or a promotion has that promo code.")
    }
    if nights.lowerBound < today {
      throw GroupRefusal(message: "The first night, \(nights.lowerBound), has passed.")
    }
    if let release = plan.releaseDay(of: nights.lowerBound), release <= today {
      throw GroupRefusal(
        message: "The rooms would be released at once, on \(release). Choose a later release.")
    }
  }

  /// The name's first letters and digits, with a number if another plan has those.
  private static func unusedCode(for name: String, at property: Property) -> Code {
    // An accent is a scalar of its own once it is decomposed, so its letter stays.
    let scalars = name.uppercased().decomposedStringWithCanonicalMapping.unicodeScalars
    let letters = scalars.map(Character.init).filter { $0.isASCII && ($0.isLetter || $0.isNumber) }
    let stem = letters.isEmpty ? "GROUP" : String(letters.prefix(longestCodeStem))
    var number = 1
    while true {
      let code = Code(number == 1 ? stem : "\(stem)-\(number)")
      if let code, property.planIndex(code) == nil { return code }
      number += 1
    }
  }
}

extension RatePlan {
  /// `base` is the plan from whose prices the model's come, which may be the model itself.
  fileprivate mutating func takeTerms(
    of model: RatePlan, supplementsOf base: RatePlan, in lists: Property.Lists
  ) {
    cancellation = model.cancellation
    payments = model.payments
    noShow = model.noShow
    extraAdult = base.extraAdult
    childPrices = base.childPrices
    bySeason = lists.seasons.compactMap { season in
      let modelTerms = model.bySeason.first { $0.season == season.code }
      let baseTerms = base.bySeason.first { $0.season == season.code }
      var terms = SeasonalTerms(season: season.code)
      terms.cancellation = modelTerms?.cancellation
      terms.payments = modelTerms?.payments
      terms.extraAdult = baseTerms?.extraAdult
      terms.childPrices = baseTerms?.childPrices
      return terms == SeasonalTerms(season: season.code) ? nil : terms
    }
  }
}
