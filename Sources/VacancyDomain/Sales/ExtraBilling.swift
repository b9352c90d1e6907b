/// Bills the extras of a leg that the pricing of its whole stay passes over. Each brings the taxes that are on it.
struct ExtraBilling {
  let product: Product
  let party: Party
  let property: Property
  /// The nights of the leg, and those of the stay that it is part of.
  let nights: Range<Day>
  let stay: Stay

  /// Another system's total has the usual charges in it, but no extra that was chosen here.
  func add(_ extras: ExtraCounts, onInclusiveNights inclusive: Set<Day>, to bill: inout Bill) {
    add(extras, chargedOn: inclusive, of: stay, to: &bill)
  }

  /// An extra that is paid once falls on a stay's first night. One that is chosen later falls on the leg's instead.
  func add(_ extras: ExtraCounts, chosenAfter earlier: [ChosenExtra], to bill: inout Bill) throws(Refusal) {
    guard nights.lowerBound > stay.checkIn else { return }
    var unpaid = ExtraCounts.none
    for index in extras.chosen where property.charges[index].isPaidOnce {
      let code = property.charges[index].code
      if bill.charges.contains(where: { $0.code == code.text }) { continue }
      let paidCount = earlier.filter { Code($0.code) == code }.map(\.count).max() ?? 0
      unpaid.add(extras.count(of: index) - paidCount, of: index)
    }
    let rest = try Stay(forced: nights.lowerBound..<stay.checkOut)
    add(unpaid, chargedOn: Set(nights), of: rest, to: &bill)
  }

  /// Adds the difference between the charges of some nights with the extras and without them.
  private func add(_ extras: ExtraCounts, chargedOn charged: Set<Day>, of stay: Stay, to bill: inout Bill) {
    guard !extras.chosen.isEmpty, !charged.isEmpty else { return }
    let prices = stay.nights.map { night -> NightToPrice in
      let price = nights.contains(night) ? bill.nights[night - nights.lowerBound].discounted : 0
      return NightToPrice(price: price, isFixed: true, includesCharges: !charged.contains(night))
    }
    func lines(with extras: ExtraCounts) -> [Bill.ChargeLine] {
      let itemized = ItemizedStay(
        product, stay, party: party, nights: prices, extras: extras, promotions: .kept([], bookedOn: stay.checkIn),
        at: property)
      return itemized.bill(for: nights).charges
    }
    let parts = bill.charges + lines(with: extras) + lines(with: .none).map(\.negated)
    bill.charges = property.charges.compactMap { charge in
      Bill.ChargeLine(summing: parts.filter { $0.code == charge.code.text })
    }
  }
}

extension Charge {
  /// Whether it is an amount for the stay, and not for each night.
  var isPaidOnce: Bool {
    if case .amount(_, let unit, _) = terms.rate { unit.fallsOnFirstNight } else { false }
  }
}

extension Bill.ChargeLine {
  fileprivate var negated: Self {
    var line = self
    line.amount = -amount
    line.byNight = byNight.map { -$0 }
    return line
  }

  /// `nil` if they come to nothing.
  fileprivate init?(summing lines: [Self]) {
    guard let first = lines.first else { return nil }
    self = first
    for line in lines.dropFirst() {
      amount += line.amount
      byNight = zip(byNight, line.byNight).map(+)
    }
    if amount == 0 { return nil }
  }
}
