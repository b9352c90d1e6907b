// Findings about prices that are missing.
extension Audit {
  func findUnpricedNights(of product: Product, into findings: inout Findings) {
    var unpriced = nights.filter { !isPriced(product.index, on: $0) && isOpen(product, on: $0) }
    if let parent = product.parent {
      // What its parent lacks is reported there.
      let derived = finding(
        .unpricedGap, product,
        "The derived price comes to zero or less, or passes the largest amount.",
        remedy: "Change the parent's price, or how this plan derives from it.")
      return findings.add(derived, on: unpriced.filter { isPriced(parent, on: $0) })
    }

    let price = Field.price(guests: product.standardGuests)
    let remedy: Message = "Load prices for these nights, or set stop_sell if they are closed."
    guard let lastPriced = nights.last(where: { isPriced(product.index, on: $0) }) else {
      let none = finding(
        .noPrices, product, field: price, "No night on sale has a price.", remedy: remedy)
      return findings.add(none, on: unpriced)
    }

    for season in seasonsWithoutPrices(of: product) {
      let code = property.seasons[season].code
      let isInSeason = { (night: Day) in seasonOfNight[night - nights.lowerBound] == season }
      let unpricedSeason = finding(
        .seasonUnpriced, product, field: price, "Season \(code) has no prices.",
        remedy: "Load a row whose season is \(code), or set stop_sell if it is closed.")
      findings.add(unpricedSeason, on: unpriced.filter(isInSeason))
      unpriced.removeAll(where: isInSeason)
    }

    let gap = finding(
      .unpricedGap, product, field: price, "There is a gap with no price.", remedy: remedy)
    findings.add(gap, on: unpriced.filter { $0 < lastPriced })
    let runOut = finding(
      .ratesRunOut, product, field: price, "Rates run out after \(lastPriced), before the horizon.",
      remedy: "Load prices for these nights, or lower horizon_days.")
    findings.add(runOut, on: unpriced.filter { $0 > lastPriced })
  }

  /// Finds the nights that one adult can buy, and the room's standard party cannot.
  func findUnpricedParty(of product: Product, into findings: inout Findings) {
    guard product.parent == nil else { return }
    let party = Party(adults: min(product.standardGuests, property.rooms[product.room].maxAdults))
    let unpriced = nights.filter { night in
      availability[product.index, night].isOnSale
        && availability.grids.price(of: product, on: night, for: party) == 0
    }
    let price = Field.price(guests: party.adults)
    let finding = finding(
      .partyUnpriced, product, field: price,
      "There is no price for \(counted(party.adults, "adult")), only for fewer.",
      remedy: "Load \(price.name), or give the plan an extra_adult.")
    findings.add(finding, on: unpriced)
  }

  private func isPriced(_ product: Int, on night: Day) -> Bool {
    availability.price(of: product, on: night) > 0
  }

  private func seasonsWithoutPrices(of product: Product) -> [Int] {
    var priced = IndexMask()
    for (night, season) in zip(nights, seasonOfNight) {
      if let season, isPriced(product.index, on: night) { priced.insert(season) }
    }
    return property.seasons.indices.filter { !priced.contains($0) }
  }
}
