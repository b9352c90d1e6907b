import VacancyDomain

/// The cheapest way to lodge several parties, and each party's own offers, drawn as tables.
struct CombinationsDrawing {
  let combinations: Combinations
  let stay: Stay
  let parties: [Party]
  let property: Property
  let now: Instant
  let language: Language?

  var text: String {
    let title = property.heading(of: stay, in: language)
    let heading = "\(title), \(parties.count) rooms, in \(property.currency.code)"
    var parts = [Terminal.bold(heading), cheapest]
    for (index, quote) in combinations.quotes.enumerated() {
      parts.append(Terminal.bold("Room \(index + 1): \(parties[index].summary)"))
      parts += OfferTables(quote: quote, property: property, now: now, language: language).inFull
        .compactMap(\.self)
    }
    return parts.joined(separator: "\n\n")
  }

  private var cheapest: String {
    guard let cheapest = combinations.cheapest else {
      return "No combination gives every party a room."
    }
    let rows = zip(parties, cheapest.rooms).map { party, room in
      [party.summary] + property.codes(of: room.product) + [property.currency.format(room.total)]
    }
    let total = ["Total", "", "", property.currency.format(cheapest.total)]
    return "Cheapest combination:\n" + Table.text(rows + [total], numbers: [3], indent: 2)
  }
}
