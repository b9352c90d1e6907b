/// One room of a booking, as it was sold.
package struct BookedRoom: Hashable, Sendable {
  /// The terms that a room was sold on, which outlast changes to the settings.
  package struct Terms: Hashable, Sendable {
    package var bookedOn: Day
    package var promotions: [Promotion]
    package let cancellation: CancellationTerms
    package var noShow: CancellationStep.Cost?
    package var payments: PaymentTerms?

    package init(bookedOn: Day, promotions: [Promotion], cancellation: CancellationTerms) {
      self.bookedOn = bookedOn
      self.promotions = promotions
      self.cancellation = cancellation
    }

    /// The terms of a product's plan for a day of arrival, as yet without promotions.
    init(of product: Product, arriving checkIn: Day, bookedOn: Day, at property: Property) {
      self.init(
        bookedOn: bookedOn, promotions: [],
        cancellation: property.cancellationTerms(of: product, arriving: checkIn))
      noShow = property.plans[product.plan].noShow
      payments = property.paymentTerms(of: product, arriving: checkIn)
    }
  }

  /// The `id` of a room that is not yet part of a booking.
  package static let noID = 0

  /// Counts from 1 within its booking, and outlasts changes.
  package var id = Self.noID
  /// Shared by the rooms of one stay, and kept when the first of them goes.
  package var stayID = Self.noID
  package var room: Code
  package var plan: Code?
  package var party: Party
  /// Children for whom another system gave no age, so that they cannot be in the party.
  package var childrenWithoutAge = 0
  package var nights: Range<Day>
  /// Above 1 only for a block of rooms from another system, which share one bill.
  package var count = 1
  package var bill: Bill
  /// The bill before an early departure took something off it.
  package var billAsBooked: Bill?
  /// False where another system gave no total.
  package var isPriced = true
  /// The charges that each night was sold under, or none if no night has any.
  package var rates: [NightRates] = [] {
    didSet { if rates.allSatisfy(\.charges.isEmpty) { rates = [] } }
  }
  package var extras: [BookedExtra] = []
  /// Whether it carries on the room before it in the list, from the night on which that ends. The
  /// two are one stay.
  package var continuesStay = false
  /// As it was quoted.
  package var roomsLeft = 0
  /// `nil` for a room that another system sold under no plan.
  package var terms: Terms?
  /// One for each of the bill's nights, or none if all its prices were loaded ones.
  package var priceKinds: [PriceKind] = [] {
    didSet { if priceKinds.allSatisfy({ $0 == .loaded }) { priceKinds = [] } }
  }

  package init(room: Code, plan: Code?, party: Party, nights: Range<Day>, bill: Bill) {
    self.room = room
    self.plan = plan
    self.party = party
    self.nights = nights
    self.bill = bill
  }

  /// Each night's price. A total from another system is spread evenly, and the first nights get the
  /// remainder.
  package var pricedNights: [Bill.Night] {
    guard bill.nights.isEmpty else { return bill.nights }
    return Price(clamping: bill.roomTotal).spread(over: nights.count).map {
      Bill.Night(price: $0, discount: 0)
    }
  }

  /// Everyone who sleeps in it, infants included.
  var guestCount: Int { count * (party.size + childrenWithoutAge) }

  /// Whether any night's price is a share of another system's total.
  var hasInclusiveNights: Bool { bill.nights.isEmpty || priceKinds.contains(.inclusive) }

  func rates(ofNight index: Int) -> NightRates { index < rates.count ? rates[index] : NightRates() }

  func priceKind(ofNight index: Int) -> PriceKind {
    if bill.nights.isEmpty { return .inclusive }
    return index < priceKinds.count ? priceKinds[index] : .loaded
  }
}

/// Where a night's price came from, which decides what is worked out on it. Stored bookings depend
/// on the order.
package enum PriceKind: String, CaseIterable, Sendable {
  /// From the property's rates. Promotions and charges apply.
  case loaded
  /// Named by the desk. Charges apply, and no promotion.
  case agreed
  /// A share of another system's total, which has its discounts and charges in it.
  case inclusive
}

package struct BookedExtra: Hashable, Sendable {
  package let code: Code
  package let count: Int

  package init(code: Code, count: Int) {
    self.code = code
    self.count = count
  }
}

extension Price {
  /// Parts that add up to this amount and differ by at most one unit. The first get the remainder.
  package func spread(over count: Int) -> [Price] {
    guard count > 0 else { return [] }
    let (share, rest) = quotientAndRemainder(dividingBy: Price(count))
    return (0..<count).map { index in share + (index < abs(rest) ? rest.signum() : 0) }
  }
}
