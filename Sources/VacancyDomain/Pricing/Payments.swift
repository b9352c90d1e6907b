/// How much must have been paid in all by some days before arrival. It has the form of a
/// cancellation step.
package typealias PaymentStep = CancellationStep

/// One payment that a guest is to make before arriving.
package struct Instalment: Hashable, Sendable {
  /// `nil` for the one at booking.
  package let due: Day?
  package var amount: Money

  package init(due: Day?, amount: Money) {
    self.due = due
    self.amount = amount
  }
}

/// When a plan's rooms are paid for. With no steps, all is paid at the property.
package struct PaymentTerms: Hashable, Sendable {
  /// Earliest first.
  package let steps: [PaymentStep]

  package init(steps: [PaymentStep]) { self.steps = steps }

  /// The instalments above zero, in order. Steps whose day is `today` or earlier make up the one at
  /// booking.
  package func instalments(of bill: some Billing, checkIn: Day, today: Day) -> [Instalment] {
    let whole = bill.prepayable
    var instalments: [Instalment] = []
    var paid: Money = 0
    for step in steps {
      let dueSoFar = min(whole, step.cost.amount(of: whole, nights: bill.nights))
      let amount = dueSoFar - paid
      guard amount > 0 else { continue }
      paid += amount
      if let daysBefore = step.daysBefore, checkIn - daysBefore > today {
        instalments.append(Instalment(due: checkIn - daysBefore, amount: amount))
      } else {
        // The steps are in order, so all that has been asked for so far is due at booking.
        instalments = [Instalment(due: nil, amount: paid)]
      }
    }
    return instalments
  }
}

extension Property {
  /// The terms of a product's plan, if it has any, in the season of the day of check-in.
  package func paymentTerms(of product: Product, arriving checkIn: Day) -> PaymentTerms? {
    let steps = seasonalTerms(of: product, on: checkIn)?.payments ?? plans[product.plan].payments
    return steps.map(PaymentTerms.init)
  }
}
