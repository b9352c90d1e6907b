/// What a bill's sums need to know of one of its charges.
package protocol BilledCharge {
  var kind: Charge.Kind { get }
  var isIncluded: Bool { get }
  var payAtProperty: Bool { get }
  var amount: Money { get }
}

/// The bill of a booked room or of an offer. Its sums are the same for both.
package protocol Billing {
  associatedtype ChargeLine: BilledCharge

  var nights: [Bill.Night] { get }
  var charges: [ChargeLine] { get }
  var cancellation: [Penalty] { get }
  var payments: [Instalment]? { get }
  var roomTotal: Money { get }
}

extension Billing {
  package var roomAndFees: Money { roomTotal + added { $0.kind == .fee } }
  package var total: Money { roomTotal + added { _ in true } }

  /// The total without the charges that are always paid at the property.
  package var prepayable: Money { roomTotal + added { !$0.payAtProperty } }

  package var dueNow: Money { payments?.sum { $0.due == nil } ?? prepayable }
  package var dueLater: Money { payments?.sum { $0.due != nil } ?? 0 }

  package var dueAtProperty: Money {
    guard payments != nil else { return added { $0.payAtProperty } }
    return total - dueNow - dueLater
  }

  @inline(__always)
  private func added(where counts: (borrowing ChargeLine) -> Bool) -> Money {
    var sum: Money = 0
    for index in charges.indices where !charges[index].isIncluded && counts(charges[index]) {
      sum += charges[index].amount
    }
    return sum
  }
}

extension [Instalment] {
  fileprivate func sum(where counts: (Instalment) -> Bool) -> Money {
    reduce(0) { sum, instalment in counts(instalment) ? sum + instalment.amount : sum }
  }
}
