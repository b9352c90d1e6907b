import VacancyDomain
import VacancyShopping

/// A quote, drawn as tables.
struct QuoteDrawing {
  let quote: Quote
  let query: QuoteQuery
  let property: Property
  let now: Instant

  private var tables: OfferTables {
    OfferTables(quote: quote, property: property, now: now, language: query.language)
  }

  var heading: String {
    let party = query.criteria.party.summary
    let stay = property.heading(of: query.stay, in: query.language)
    return Terminal.bold("\(stay), \(party), in \(property.currency.code)")
  }

  var text: String {
    let parts = query.detail == .full ? tables.inFull + [alternatives] : [tables.totals]
    return ([heading] + parts.compactMap(\.self)).joined(separator: "\n\n")
  }

  var alternatives: String? {
    let rows = quote.alternatives.map { offer in
      let dates = [
        "\(offer.stay.checkIn) to \(offer.stay.checkOut)", counted(offer.stay.length, "night"),
      ]
      return dates + property.codes(of: offer.product) + [property.currency.format(offer.total)]
    }
    return rows.isEmpty ? nil : "Nearby stays:\n" + Table.text(rows, numbers: [4], indent: 2)
  }
}

extension Property {
  /// The codes of a product's room type and plan.
  func codes(of product: Int) -> [String] {
    [rooms[products[product].room].code.text, plans[products[product].plan].code.text]
  }

  /// The property's name, and the dates and length of a stay.
  func heading(of stay: Stay, in language: Language?) -> String {
    let length = VacancyDomain.counted(stay.length, "night")
    return "\(name(in: language).printable): \(stay.checkIn) to \(stay.checkOut), \(length)"
  }
}

extension Party {
  /// Such as "2 adults and 2 children (4, 9)".
  var summary: String {
    guard !childAges.isEmpty else { return counted(adults, "adult") }
    let ages = childAges.reversed().map(String.init).joined(separator: ", ")
    let children = counted(childAges.count, "child", plural: "children")
    return "\(counted(adults, "adult")) and \(children) (\(ages))"
  }
}
