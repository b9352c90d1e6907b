/// Nights of one month on which a larger party's price is below that of a smaller one.
package struct Inversion: Sendable {
  package let smaller: Field
  package let larger: Field
  /// As bits, from 0 for the first of the month.
  package var days: UInt32

  /// Such as `price_3 is below price_2`.
  package var words: Message { "\(larger.name) is below \(smaller.name)" }
}

extension SeriesMonth {
  /// Compares each price with the next that the night has, as far as a party that fits can pay it.
  package func inversions(maxGuests: Int) -> [Inversion] {
    let prices = IndexMask(bits: columns.bits & (1 << UInt64(Limits.guestsInRoom) - 1))
    guard prices.count > 1 else { return [] }
    var found: [Inversion] = []
    for day in 0..<month.dayCount {
      var last: (field: Field, price: Price)?
      for index in prices {
        let larger = Field(index: index)
        guard let price = self[larger, day] else { continue }
        defer { last = (larger, price) }
        guard let last, price < last.price, last.field.guests ?? 0 < maxGuests else { continue }
        if let known = found.firstIndex(where: { $0.smaller == last.field && $0.larger == larger })
        {
          found[known].days |= 1 << day
        } else {
          found.append(Inversion(smaller: last.field, larger: larger, days: 1 << day))
        }
      }
    }
    return found
  }
}

extension Audit {
  func findInversions(of product: Product, into findings: inout Findings) {
    guard product.parent == nil else { return }
    let maxGuests = property.rooms[product.room].maxGuests
    for month in nights.months {
      let page = records.page(property.series(of: product), in: month)
      for inversion in page?.inversions(maxGuests: maxGuests) ?? [] {
        let days = IndexMask(bits: UInt64(inversion.days)).map { month.firstDay + $0 }
        let finding = finding(
          .priceInverted, product, field: inversion.larger,
          "A larger party pays less than a smaller one: \(inversion.words).",
          remedy: "Load both prices again, or clear the one that is out of date.")
        findings.add(finding, on: days.filter(nights.contains))
      }
    }
  }
}
