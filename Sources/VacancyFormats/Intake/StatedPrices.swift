import VacancyDomain

/// Turns the prices of a price list into those of a room for a night, for sheets and edits alike.
extension Intake {
  /// With no number of guests, it is for each room type's standard number.
  func setPrice(
    _ price: Price, per basis: PriceBasis, guests: Int?, of target: ProductTarget, on dates: Dates
  ) throws {
    try count(nights: dates.count * target.products.count)
    switch basis {
    case .night: try setPrice(price, guests: guests, of: target, on: dates)
    case .person: try setPrice(perPerson: price, guests: guests, of: target, on: dates)
    case .week: try setPrice(weekly: WeeklyPrice(price), guests: guests, of: target, on: dates)
    }
  }

  /// The price for one guest is the price per person and the supplement.
  func setSingle(supplement: Price, perPerson: Price, of target: ProductTarget, on dates: Dates)
    throws
  {
    try setPrice(perPerson + supplement, guests: 1, of: target, on: dates)
  }

  private func setPrice(perPerson: Price, guests: Int?, of target: ProductTarget, on dates: Dates)
    throws
  {
    for product in target.products {
      let partySize = guests ?? target.property.settings.rooms[product.room].standardGuests
      let one = ProductTarget(property: target.property, products: [product])
      try setPrice(perPerson * Price(partySize), guests: guests, of: one, on: dates)
    }
  }

  private func setPrice(
    weekly: WeeklyPrice, guests: Int?, of target: ProductTarget, on dates: Dates
  ) throws {
    let weekdaysByPrice = Dictionary(grouping: 0..<7, by: weekly.night(onWeekday:))
    for (price, weekdays) in weekdaysByPrice.sorted(by: { $0.key < $1.key }) {
      var nights = dates
      nights.weekdays.formIntersection(Weekdays(weekdays.map { Weekdays(rawValue: 1 << $0) }))
      if nights.weekdays.isEmpty { continue }
      try setPrice(price, guests: guests, of: target, on: nights)
    }
  }
}
