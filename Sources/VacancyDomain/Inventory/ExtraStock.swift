extension Property {
  /// The extras with a stock that later settings no longer offer.
  package func stockedExtras(missingFrom later: Property) -> [Code] {
    let stocked = charges.filter { $0.extra?.stock != nil }.map(\.code)
    return stocked.filter { code in
      guard let index = later.chargeIndex(code) else { return true }
      return later.charges[index].extra == nil
    }
  }
}

extension StoredMonths {
  /// The nights of a month on which bookings or holds have any of an extra.
  package func nightsTaken(ofExtra code: Code, in month: Month) -> [Day] {
    let counts = taken(ofExtra: code, in: month)
    return month.days.filter { night in counts[night - month.firstDay] > 0 }
  }

  /// How many more of an extra are taken than there are, on each night of a month.
  package func oversold(ofExtra code: Code, at property: Property, in month: Month) -> [Int] {
    let stock = property.chargeIndex(code).flatMap { property.charges[$0].extra?.stock }
    return taken(ofExtra: code, in: month).map { count in max(0, count - (stock ?? .max)) }
  }
}
