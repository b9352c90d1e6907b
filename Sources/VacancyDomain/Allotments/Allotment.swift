/// The rooms that are kept for one product on one night.
package struct Allotment: Hashable, Sendable {
  package let night: Day
  package let size: Int
  /// Booked or held under the product.
  package let pickedUp: Int
  /// Kept empty after the product's stays. Those rooms come out of the allotment too.
  package let turnover: Int
  /// From this day on nothing is kept, and the product no longer sells on the night.
  package let releaseDay: Day?

  /// Below zero where more have been picked up than there are.
  package var balance: Int { size - pickedUp - turnover }

  package func isReleased(on today: Day) -> Bool { releaseDay.map { $0 <= today } ?? false }

  /// What the product can still sell, and nothing else can.
  package func left(on today: Day) -> Int { isReleased(on: today) ? 0 : max(0, balance) }
}

/// One product's allotments, in the order of their nights.
package struct ProductAllotments: Sendable {
  package let product: Product
  package var nights: [Allotment]
}

extension RatePlan {
  /// The day on which the allotment of a night ends: the earlier, if the plan has two rules.
  func releaseDay(of night: Day) -> Day? {
    guard let releaseDays else { return releaseOn }
    let rolling = night - releaseDays
    return min(rolling, releaseOn ?? rolling)
  }
}

extension StoredMonths {
  /// The allotments of a month, in product order.
  package func allotments(at property: Property, in month: Month) -> [ProductAllotments] {
    var found: [ProductAllotments] = []
    for (series, page) in pages[month] ?? [:] where page.has(.allotment) {
      guard let product = property.product(of: series) else { continue }
      let sold = sold[month]?[RoomsSold.stockKey(of: series)]
      let nights = month.days.enumerated().compactMap { day, night -> Allotment? in
        guard let size = page[.allotment, day] else { return nil }
        return Allotment(
          night: night, size: Int(size),
          pickedUp: sold.map { $0.booked[day] + $0.held[day] } ?? 0,
          turnover: sold?.inTurnover(on: day, nights: product.turnoverNights) ?? 0,
          releaseDay: property.plans[product.plan].releaseDay(of: night))
      }
      found.append(ProductAllotments(product: product, nights: nights))
    }
    return found.sorted { $0.product.index < $1.product.index }
  }

  /// The allotments of some nights, in product order.
  package func allotments(at property: Property, on nights: Range<Day>) -> [ProductAllotments] {
    var byProduct: [Int: ProductAllotments] = [:]
    for month in pages.keys.filter(nights.months.contains).sorted() {
      for held in allotments(at: property, in: month) {
        let none = ProductAllotments(product: held.product, nights: [])
        let wanted = held.nights.filter { nights.contains($0.night) }
        byProduct[held.product.index, default: none].nights += wanted
      }
    }
    let found = byProduct.values.filter { !$0.nights.isEmpty }
    return found.sorted { $0.product.index < $1.product.index }
  }

  /// The allotments of a month, from today on, of which more is left than there are rooms for.
  /// `rooms` is how large each could be, given all else that is taken or kept.
  package func shortAllotments(
    at property: Property, in month: Month, today: Day
  ) -> [(product: Product, allotment: Allotment, rooms: Int)] {
    let held = allotments(at: property, in: month)
    guard !held.isEmpty else { return [] }
    let stock = stock(of: property, in: month, today: today)

    var short: [(product: Product, allotment: Allotment, rooms: Int)] = []
    for ofProduct in held {
      let beds = property.beds(of: ofProduct.product.room)
      for allotment in ofProduct.nights where allotment.night >= today {
        let left = allotment.left(on: today)
        let day = allotment.night.indexInMonth
        let withoutIt = beds.map { bed in
          max(0, stock[bed.room][day].unallotted + left * bed.count) / bed.count
        }
        guard let canBeLeft = withoutIt.min(), canBeLeft < left else { continue }
        short.append((ofProduct.product, allotment, allotment.size - left + canBeLeft))
      }
    }
    return short
  }
}

extension Property {
  /// The product that a series belongs to, if it is still sold.
  func product(of series: Series) -> Product? {
    guard let room = roomIndex(key: series.room) else { return nil }
    return products[productsOfRoom[room]].first { plans[$0.plan].code.key == series.plan }
  }

  /// What one room of a type takes: itself, and so many of each of its parts.
  func beds(of room: Int) -> [(room: Int, count: Int)] { [(room, 1)] + parts(of: room) }
}
