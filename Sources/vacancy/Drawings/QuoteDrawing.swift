import VacancyDomain
import VacancyShopping

/// A quote, drawn as tables.
struct QuoteDrawing {
  let quote: Quote
  let question: QuoteQuery
  let property: Property
  var now: Instant = (try? Environment.clock().now) ?? Instant(seconds: 0)
  var language: Language?

  private var tables: OfferTables { OfferTables(quote: quote, property: property, now: now, language: language) }

  var heading: String {
    let party = question.criteria.party.summary
    return Terminal.bold("\(property.heading(of: question.stay, in: language)), \(party), in \(property.currency.code)")
  }

  var text: String {
    let parts = question.detail == .full ? tables.inFull + [alternatives] : [tables.totals]
    return ([heading] + parts.compactMap(\.self)).joined(separator: "\n\n")
  }

  var alternatives: String? {
    let rows = quote.alternatives.map { offer in
      let dates = ["\(offer.stay.checkIn) to \(offer.stay.checkOut)", counted(offer.stay.length, "night")]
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
    "\(name(in: language).printable): \(stay.checkIn) to \(stay.checkOut), \(VacancyDomain.counted(stay.length, "night"))"
  }
}

extension Party {
  /// Such as "2 adults and 2 children (4, 9)".
  var summary: String {
    guard !childAges.isEmpty else { return counted(adults, "adult") }
    let ages = childAges.reversed().map(String.init).joined(separator: ", ")
    return "\(counted(adults, "adult")) and \(counted(childAges.count, "child", plural: "children")) (\(ages))"
  }
}
