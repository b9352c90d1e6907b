/// The price of one room for one stay, line by line.
package struct Bill: Billing, Hashable, Sendable {
  package struct Night: Hashable, Sendable {
    package let price: Price
    package let discount: Price

    package init(price: Price, discount: Price) {
      self.price = price
      self.discount = discount
    }

    package var discounted: Price { price - discount }
  }

  package struct PromotionLine: Hashable, Sendable, Named {
    package let code: String
    package let name: String
    package var translatedNames = Translations()
    package var amount: Money
    /// Its part on each of the bill's nights. Only a sale works these out.
    package var byNight: [Money] = []

    package init(code: String, name: String, amount: Money) {
      self.code = code
      self.name = name
      self.amount = amount
    }

    init(_ promotion: borrowing Promotion, amount: Money) {
      self.init(code: promotion.code.text, name: promotion.name, amount: amount)
      translatedNames = promotion.translatedNames
    }
  }

  package struct ChargeLine: BilledCharge, Hashable, Sendable, Named {
    package let code: String
    package let name: String
    package var translatedNames = Translations()
    package let kind: Charge.Kind
    package let isIncluded: Bool
    package let payAtProperty: Bool
    package var amount: Money
    /// Its part on each of the bill's nights. Only a sale works these out.
    package var byNight: [Money] = []

    package init(
      code: String, name: String, kind: Charge.Kind, isIncluded: Bool, payAtProperty: Bool,
      amount: Money
    ) {
      self.code = code
      self.name = name
      self.kind = kind
      self.isIncluded = isIncluded
      self.payAtProperty = payAtProperty
      self.amount = amount
    }

    package init(_ charge: borrowing Charge, amount: Money) {
      self.init(
        code: charge.code.text, name: charge.name, kind: charge.terms.kind,
        isIncluded: charge.terms.isIncluded, payAtProperty: charge.terms.payAtProperty,
        amount: amount)
      translatedNames = charge.translatedNames
    }
  }

  /// Empty where another system gave only a total.
  package var nights: [Night] = []
  package var promotions: [PromotionLine] = []
  package var charges: [ChargeLine] = []
  /// Earliest first.
  package var cancellation: [Penalty] = []
  /// Earliest first. It is `nil` where the plan has no payment terms, and all that can be prepaid
  /// is due at booking.
  package var payments: [Instalment]?
  /// The discounted nights.
  package var roomTotal: Money

  package init(roomTotal: Money) { self.roomTotal = roomTotal }
}
