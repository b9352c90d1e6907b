/// What one party pays on each of a run of nights, under those products that have prices of their
/// own.
struct LoadedPrices {
  /// For each product of the span, where its row starts. It is 0 for one that is derived, or that
  /// the party does not fit.
  var starts: [Int]
  /// Rows that each hold a 0 and then the price of each night, 0 where there is none. The first row
  /// has no price at all.
  var rows: [Price]

  /// `span` is the products of some room types.
  init(
    _ stretches: [Stretch], nightCount: Int, of span: Range<Int>, for party: Party,
    at property: Property
  ) {
    let rowLength = nightCount + 1
    var end = rowLength
    starts = Array(repeating: 0, count: span.count)
    for product in property.loadedProducts where span.contains(product.index) {
      guard product.capacity.fits(party) else { continue }
      starts[product.index - span.lowerBound] = end
      end += rowLength
    }
    rows = Array(repeating: 0, count: end)
    var firstNight = 1
    for stretch in stretches {
      fill(stretch, from: firstNight, of: span, for: party, at: property)
      firstNight += stretch.days.count
    }
  }

  private mutating func fill(
    _ stretch: Stretch, from offset: Int, of span: Range<Int>, for party: Party,
    at property: Property
  ) {
    let rates = stretch.rates
    let starts = starts
    var rows = rows.mutableSpan
    // Products come plan by plan, and one in a room type of the same size has the rate of the one
    // before it.
    var ratedFor = (plan: -1, standardGuests: 0)
    var rate: PartyRate?
    for product in property.loadedProducts where span.contains(product.index) {
      let start = starts[product.index - span.lowerBound]
      guard start > 0 else { continue }
      let terms = (plan: product.plan, standardGuests: product.standardGuests)
      if terms != ratedFor {
        rate = PartyRate(
          plan: terms.plan, standardGuests: terms.standardGuests, of: property, for: party,
          season: stretch.season)
        ratedFor = terms
      }
      guard let rate else { continue }
      let slot = rates.slots[product.index]
      var index = start &+ offset
      if slot.columnCount == 1, rate.sharingChildren.isEmpty {
        // With one price loaded for each night, as most products have, the party adds the same to
        // all of them.
        let column = Int(slot.firstColumn)
        let guests = Int(rates.guestsOfColumn[column])
        guard let added = rate.added(toPriceFor: guests) else { continue }
        rates.forEachPrice(column: column, days: stretch.days) { loaded in
          rows[index] = PartyRate.night(loaded: loaded, adding: added)
          index &+= 1
        }
      } else {
        for day in stretch.days {
          rows[index] = rate.night(in: rates, slot: slot, day: day, for: party, at: property)
          index &+= 1
        }
      }
    }
  }
}
