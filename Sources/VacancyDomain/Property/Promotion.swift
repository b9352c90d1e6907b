/// A discount, and the conditions for it.
package struct Promotion: Hashable, Sendable, Named {
  package enum Discount: Hashable, Sendable {
    case percent(Percent)
    case amountPerNight(Price)
    case amountPerStay(Price)
    case freeNights(stay: Int, free: Int)
  }

  /// What pricing reads for each stay. It holds no references, so reading it costs no reference
  /// counting.
  package struct Terms: Hashable, Sendable {
    package var discount: Discount
    package var conditions = StayConditions(maxNights: .max)
    package var arrivalDays = Weekdays.all
    /// Only the nights within these two are discounted.
    package var stayPeriod = Period()
    package var stayDays = Weekdays.all

    /// Whether a stay that is booked so many days ahead meets the conditions.
    @inline(__always)
    func applies(to stay: Stay, advance: Int) -> Bool {
      conditions.allows(length: stay.length) && conditions.allows(advance: advance)
        && arrivalDays.contains(stay.checkIn)
    }
  }

  package let code: Code
  package var name: String
  package var translatedNames = Translations()
  package var group = ""
  package var promoCode: String?
  /// `nil` means all.
  package var rooms: [Code]?
  package var plans: [Code]?
  package var bookingPeriod = Period()
  package var terms: Terms

  package init(code: Code, discount: Discount) {
    self.code = code
    name = code.text
    terms = Terms(discount: discount)
  }

  func covers(room: Code, plan: Code) -> Bool {
    rooms?.contains(room) ?? true && plans?.contains(plan) ?? true
  }

  func answers(to code: String?) -> Bool { promoCode?.lowercased() == code?.lowercased() }
}

/// Promotions in file order, with the groups that they compete in.
package struct PromotionList: Sendable {
  package let all: [Promotion]
  let terms: [Promotion.Terms]
  /// The members of each group, in the order in which groups stack.
  let groups: [IndexMask]

  package init(_ promotions: [Promotion]) {
    all = promotions
    terms = promotions.map(\.terms)
    var seen: Set<String> = []
    let groupNames = promotions.map(\.group).filter { seen.insert($0).inserted }
    groups = groupNames.map { name in IndexMask(promotions) { $0.group == name } }
  }

  /// Some of them, in the order in which they stack.
  func stacked(_ chosen: IndexMask) -> [Promotion] {
    groups.flatMap { $0 & chosen }.map { all[$0] }
  }

  /// Those that can be taken up today by a guest with this promo code.
  func open(on today: Day, promoCode: String?) -> IndexMask {
    IndexMask(all) { promotion in
      promotion.bookingPeriod.contains(today)
        && (promotion.promoCode == nil || promotion.answers(to: promoCode))
    }
  }
}
