import VacancyDomain
import VacancyStore

/// Each mapped product's prices, in the form that its rate plan at Channex takes.
extension WantedValues {
  /// For a rate plan that is closed on every day.
  private static let noRestrictions: [ChannexField: Int64] = [
    .minStayArrival: 1, .minStayThrough: 1, .maxStay: 0, .closedToArrival: 0, .closedToDeparture: 0,
  ]

  mutating func addRatePlans(
    of settings: ChannexSettings, soldAs remote: [String: RemoteRatePlan], in grids: Grids,
    clock: PropertyClock
  ) {
    let property = grids.property
    var prices = PartyPrices(grids: grids, clock: clock, days: table.days)
    for ratePlan in settings.ratePlans {
      let terms = remote[ratePlan.id] ?? RemoteRatePlan()
      guard
        let product = try? property.product(
          room: ratePlan.room, plan: ratePlan.plan, for: .guest(promoCode: nil))
      else {
        warnings.append(
          ratePlan.trouble(
            .planWithdrawn,
            "\(ratePlan.title) is no longer on public sale, "
              + "so Channex is told to stop selling it."))
        stopSelling(ratePlan)
        continue
      }
      if let mismatch = terms.mismatch(with: property, roomTypeID: settings.room(of: ratePlan)?.id)
      {
        faults.append(
          ratePlan.trouble(
            mismatch.kind,
            "Channex's rate plan for \(ratePlan.title) \(mismatch.reason), "
              + "so it gets no price and is closed."))
        stopSelling(ratePlan)
        continue
      }

      let largestParty = min(property.rooms[product.room].maxAdults, terms.occupancies.last ?? .max)
      let byParty = (1...max(1, largestParty)).map { adults in
        prices.rates(of: product, adults: adults)
      }
      let rates =
        terms.isPerPerson ?? settings.isPerPerson
        ? ratesPerPerson(byParty, occupancies: terms.occupancies, of: ratePlan)
        : [.rate: ratesPerRoom(byParty, of: ratePlan)]
      let isPriced = (0..<DayTable.dayCount).map { day in
        rates.values.contains { $0[day] != DayTable.blank }
      }
      let restrictions = StayRestrictions(of: product, in: grids, clock: clock, days: table.days)
      table.columns[ratePlan.id] = restrictions.columns(isPriced: isPriced).merging(rates) {
        _, rates in rates
      }
      // The highest price does the least harm if someone reopens such a night at Channex.
      fillers[ratePlan.id] = rates.compactMapValues { $0.max() }.filter {
        $0.value != DayTable.blank
      }
      warnings += restrictions.warnings(about: ratePlan)
    }
  }

  private mutating func stopSelling(_ ratePlan: ChannexSettings.RatePlan) {
    close(ratePlan.id, on: .restrictions)
    fillers[ratePlan.id] = Self.noRestrictions
  }

  /// Every party pays the one rate, so it is that of the largest which has a price.
  private mutating func ratesPerRoom(_ byParty: [[Int64]], of ratePlan: ChannexSettings.RatePlan)
    -> [Int64]
  {
    if let day = firstDay(withNoPriceFor: byParty.count, in: byParty) {
      warnings.append(
        ratePlan.trouble(
          .partyUnpriced,
          "\(ratePlan.title) has no price for \(counted(byParty.count, "adult")) on \(day), "
            + "and Channex sells it by the room: they get it at a smaller party's price.", day: day)
      )
    }
    return (0..<DayTable.dayCount).map { day in
      byParty.last { $0[day] != DayTable.blank }?[day] ?? DayTable.blank
    }
  }

  private mutating func ratesPerPerson(
    _ byParty: [[Int64]], occupancies: [Int], of ratePlan: ChannexSettings.RatePlan
  )
    -> [ChannexField: [Int64]]
  {
    var columns: [ChannexField: [Int64]] = [:]
    for adults in occupancies.isEmpty ? Array(1...byParty.count) : occupancies {
      if adults <= byParty.count { columns[.occupancyRate(adults)] = byParty[adults - 1] }
      guard let day = firstDay(withNoPriceFor: adults, in: byParty) else { continue }
      warnings.append(
        ratePlan.trouble(
          .partyUnpriced,
          "\(ratePlan.title) has no price for \(counted(adults, "adult")) on \(day), "
            + "and Channex cannot close one occupancy alone: it keeps the rate that it has.",
          day: day))
    }
    return columns
  }

  /// Among the days on which one adult has a price.
  private func firstDay(withNoPriceFor adults: Int, in byParty: [[Int64]]) -> Day? {
    let index = (0..<DayTable.dayCount).first { day in
      byParty[0][day] != DayTable.blank
        && (adults > byParty.count || byParty[adults - 1][day] == DayTable.blank)
    }
    return index.map { table.firstDay + $0 }
  }
}

extension RemoteRatePlan {
  /// Why our prices would be wrong for it, as the rest of a sentence.
  fileprivate func mismatch(with property: Property, roomTypeID mapped: String?) -> (
    kind: Trouble.Kind, reason: String
  )? {
    if let currency, currency != property.currency.code {
      let reason = "is in \(currency.excerpt), and the property in \(property.currency.code)"
      return (.planInOtherCurrency, reason)
    }
    guard let roomTypeID, roomTypeID != mapped else { return nil }
    let reason = "belongs to the room type \(roomTypeID.excerpt), which is not the one in rooms"
    return (.planInOtherRoom, reason)
  }
}

/// Nightly prices for each number of adults, which are worked out for all products when one first
/// needs them.
private struct PartyPrices {
  let grids: Grids
  let clock: PropertyClock
  let days: Range<Day>
  var known: [Int: [[Price]]] = [:]

  mutating func rates(of product: Product, adults: Int) -> [Int64] {
    let all = known[adults] ?? grids.nightlyPrices(adults: adults, on: days, clock: clock)
    known[adults] = all
    return all[product.index].map { $0 > 0 ? $0 : DayTable.blank }
  }
}
