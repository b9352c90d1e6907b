/// What is new about one leg of a stay, and so which reasons can refuse it. In a new booking, all
/// of them can.
struct LegChange {
  private let arrivalIsNew: Bool
  private let departureIsNew: Bool
  private let lengthIsNew: Bool
  private let isSplitOff: Bool
  private let formerNights: Range<Day>?
  private let pricing: LegPricing
  /// Gives the nights on which the booking takes more than before, and than is left: of the room,
  /// or of an extra.
  private let nightsShort: (_ extra: Code?) -> Set<Day>

  init(
    at index: Int, of itinerary: Itinerary, pricing: LegPricing,
    nightsShort: @escaping (_ extra: Code?) -> Set<Day>
  ) {
    let leg = pricing.leg
    let former = itinerary.formerNights
    arrivalIsNew = index == 0 && former?.lowerBound != leg.nights.lowerBound
    departureIsNew =
      index == itinerary.legs.count - 1 && former?.upperBound != leg.nights.upperBound
    // A stay in several rooms has no one product whose lengths could apply.
    lengthIsNew = itinerary.legs.count == 1 && (arrivalIsNew || departureIsNew)
    isSplitOff = leg.isSplitOff
    formerNights = leg.formerOfProduct?.nights
    self.pricing = pricing
    self.nightsShort = nightsShort
  }

  /// The part of a reason that concerns what is new, if any does.
  func narrow(_ reason: Reason) -> Reason? {
    switch reason {
    case .past, .minAdvance, .maxAdvance, .closedToArrival:
      return arrivalIsNew ? reason : nil
    case .beyondHorizon, .closedToDeparture:
      return departureIsNew ? reason : nil
    case .minStay, .maxStay, .stayLength:
      return lengthIsNew ? reason : nil
    case .partyTooLarge:
      // A room that has shrunk since it was sold has no price for the party's new nights.
      return pricing.partyIsNew || !pricing.unpricedNights.isEmpty ? reason : nil
    case .noPrice:
      return pricing.unpricedNights.nonEmpty.map(Reason.noPrice)
    case .stopSell(let nights):
      if isSplitOff { return reason }
      return nights.filter { formerNights?.contains($0) != true }.nonEmpty.map(Reason.stopSell)
    case .soldOut(let nights):
      return nights.filter(nightsShort(nil).contains).nonEmpty.map(Reason.soldOut)
    case .extraUnavailable(let extra, let nights):
      // An extra that is not for this room type or plan is refused where it is new, even if another
      // room gives it up.
      let order = pricing.leg.order
      let hadExtra = pricing.leg.formers.contains {
        $0.isOfProduct(of: order) && $0.extras.contains { $0.code == extra }
      }
      if !hadExtra,
        pricing.property.extra(extra)?.covers(room: order.room, plan: order.plan) != true
      {
        return reason
      }
      return nights.filter(nightsShort(extra).contains).nonEmpty.map {
        .extraUnavailable(extra: extra, dates: $0)
      }
    case .slept:
      return reason
    }
  }
}

extension [Day] {
  fileprivate var nonEmpty: Self? { isEmpty ? nil : self }
}
