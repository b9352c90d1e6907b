/// A line of a bill that knows its part on each night.
protocol NightlyLine {
  var amount: Money { get set }
  var byNight: [Money] { get set }
  /// Whether the two can be shown as one.
  func isSameLine(as other: Self) -> Bool
}

extension Bill.PromotionLine: NightlyLine {
  func isSameLine(as other: Self) -> Bool { code == other.code }
}

extension Bill.ChargeLine: NightlyLine {
  func isSameLine(as other: Self) -> Bool {
    code == other.code && kind == other.kind && isIncluded == other.isIncluded
      && payAtProperty == other.payAtProperty
  }
}

extension Array where Element: NightlyLine {
  /// Adds lines whose parts start at the night with index `offset`, of `nightCount` in all.
  mutating func add(_ lines: [Element], at offset: Int, of nightCount: Int, sign: Money = 1) {
    for line in lines {
      if !contains(where: line.isSameLine) {
        var empty = line
        empty.amount = 0
        empty.byNight = [Money](repeating: 0, count: nightCount)
        append(empty)
      }
      guard let index = firstIndex(where: line.isSameLine) else { continue }
      self[index].amount += sign * line.amount
      for (night, part) in line.byNight.enumerated() {
        self[index].byNight[offset + night] += sign * part
      }
    }
    removeAll { $0.amount == 0 }
  }

  /// What they come to on the nights at some indices, apart from those that come to nothing.
  fileprivate func slice(_ nights: Range<Int>) -> [Element] {
    compactMap { line in
      var line = line
      line.byNight = [Money](line.byNight[nights])
      line.amount = line.byNight.reduce(0, +)
      return line.amount == 0 ? nil : line
    }
  }
}

/// Cutting and joining the bills of booked rooms. The results have no terms of cancellation or
/// payment.
extension Bill {
  init(nights: [Night]) {
    self.init(roomTotal: nights.reduce(0) { $0 + Money($1.discounted) })
    self.nights = nights
  }

  /// Takes the bills of runs of nights that follow each other.
  init(joining bills: [Bill]) {
    self.init(nights: bills.flatMap(\.nights))
    var offset = 0
    for bill in bills {
      promotions.add(bill.promotions, at: offset, of: nights.count)
      charges.add(bill.charges, at: offset, of: nights.count)
      offset += bill.nights.count
    }
  }

  func slice(_ indices: Range<Int>) -> Bill {
    var part = Bill(nights: Array(nights[indices]))
    part.promotions = promotions.slice(indices)
    part.charges = charges.slice(indices)
    return part
  }

  /// Puts the charges in the order of the settings, and those that are no longer in them last.
  mutating func orderCharges(at property: Property) {
    guard charges.count > 1 else { return }
    let place = { (line: ChargeLine) in Code(line.code).flatMap(property.chargeIndex) ?? .max }
    charges.sort { place($0) < place($1) }
  }
}
