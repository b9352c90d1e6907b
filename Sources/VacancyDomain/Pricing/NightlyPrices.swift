extension Grids {
  /// A party's price for one night of a product, before promotions and charges. It is 0 where there
  /// is none, or the party does not fit. Closures and the horizon have no part in it.
  package func price(of product: Product, on night: Day, for party: Party) -> Price {
    let party = property.representative(of: party)
    guard product.fits(party) else { return 0 }
    return price(of: product, on: night, for: party, season: property.season(of: night))
  }

  /// By product and then by night, the `price` for so many adults.
  package func nightlyPrices(adults: Int, on nights: Range<Day>, clock: PropertyClock) -> [[Price]]
  {
    let party = Party(adults: adults)
    let seasons = nights.map(property.season(of:))
    return property.products.map { product in
      zip(nights, seasons).map { night, season in
        product.fits(party) ? price(of: product, on: night, for: party, season: season) : 0
      }
    }
  }

  private func price(of product: Product, on night: Day, for party: Party, season: Int?) -> Price {
    let holder = property.products.holder(ofPricesOf: product)
    return price(of: product, startingIn: holder, on: night, for: party, season: season)
  }

  private func price(
    of product: Product, startingIn holder: Product, on night: Day, for party: Party, season: Int?
  ) -> Price {
    let rate = PartyRate(product, of: property, for: party, season: season)
    if let parent = product.parent {
      let parentPrice = price(
        of: property.products[parent], startingIn: holder, on: night, for: party, season: season)
      return rate.night(fromParent: parentPrice)
    }
    let grid = self[night.month].rates
    let slot = grid.slots[holder.index]
    return rate.night(in: grid, slot: slot, day: night.indexInMonth, for: party, at: property)
  }
}
