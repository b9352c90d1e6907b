/// Another system's total, among the rooms of one stay.
extension [BookedRoom] {
  /// The sum of the nights that have a share of it.
  var inclusiveTotal: Money {
    reduce(0) { sum, room in
      guard !room.bill.nights.isEmpty else { return sum + room.bill.roomTotal }
      let shares = room.bill.nights.indices.filter { room.priceKind(ofNight: $0) == .inclusive }
      return shares.reduce(sum) { $0 + Money(room.bill.nights[$1].price) }
    }
  }

  /// What some nights cost as they stand. Extras, and whatever is charged on nights that have a
  /// share of the total, count only `withExtras`.
  func amount(on nights: Set<Day>, withExtras: Bool) -> Money {
    var sum: Money = 0
    for room in self {
      let extras = Set(room.extras.map(\.code.key))
      for (index, night) in room.pricedNights.enumerated()
      where nights.contains(room.nights.lowerBound + index) {
        sum += Money(night.discounted)
        let isInclusive = room.priceKind(ofNight: index) == .inclusive
        for line in room.bill.charges where !line.isIncluded {
          if withExtras || !isInclusive && !extras.contains(line.code.lowercased()) {
            sum += line.byNight[index]
          }
        }
      }
    }
    return sum
  }

  /// Spreads an amount evenly over some nights, the first of which get the remainder.
  mutating func share(_ amount: Price, among nights: [Day]) {
    for (night, share) in zip(nights, amount.spread(over: nights.count)) {
      add(share, to: night)
    }
  }

  mutating func add(_ amount: Price, to night: Day) {
    guard let index = firstIndex(where: { $0.nights.contains(night) }) else { return }
    let place = night - self[index].nights.lowerBound
    let price = self[index].bill.nights[place].price + amount
    self[index].bill.nights[place] = Bill.Night(price: price, discount: 0)
    self[index].bill.roomTotal += Money(amount)
  }
}
