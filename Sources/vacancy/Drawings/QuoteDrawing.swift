import VacancyAPI
import VacancyDomain

/// A quote, drawn as tables.
struct QuoteDrawing {
  let quote: Quote
  let question: QuoteQuery
  let property: Property

  var heading: String {
    let (stay, party) = (question.stay, question.criteria.party)
    let ages = party.childAges.reversed().map(String.init).joined(separator: ", ")
    let children = ages.isEmpty ? "" : " and \(counted(party.childAges.count, "child", plural: "children")) (\(ages))"
    return Terminal.bold(
      "\(property.name.printable): \(stay.checkIn) to \(stay.checkOut), \(counted(stay.length, "night")), "
        + "\(counted(party.adults, "adult"))\(children), in \(property.currency.code)")
  }

  var text: String {
    let parts = [heading, offers] + (question.detail == .full ? [refusals, alternatives] : [])
    return parts.compactMap(\.self).joined(separator: "\n\n")
  }

  private var offers: String {
    guard !quote.offers.isEmpty else { return "Nothing can be booked." }
    let money = { (amount: Money) in property.currency.format(amount) }
    let header = ["Room", "Plan", "Left", "Total", "Due now", "At property", "Promotions", "Cancellation"]
    let rows = quote.offers.map { offer, bill in
      property.codes(of: offer.product) + [
        String(offer.roomsLeft), money(bill.total), money(bill.dueNow), money(bill.dueAtProperty),
        bill.promotions.map(\.code).joined(separator: " "),
        bill.cancellation.first { $0.amount > 0 }.map { step in
          step.from.map { "free until \($0)" } ?? "costs \(money(step.amount))"
        } ?? "free",
      ]
    }
    let columns = question.detail == .full ? header.count : 4
    return Table.text(([header] + rows).map { Array($0.prefix(columns)) }, numbers: [2, 3, 4, 5])
  }

  private var refusals: String? {
    let rows = quote.unavailable.map { property.codes(of: $0) + [$1.map(\.message).joined(separator: " ")] }
    return rows.isEmpty ? nil : "Not available:\n" + Table.text(rows, indent: 2)
  }

  var alternatives: String? {
    let rows = quote.alternatives.map { offer in
      ["\(offer.stay.checkIn) to \(offer.stay.checkOut)", counted(offer.stay.length, "night")]
        + property.codes(of: offer.product) + [property.currency.format(offer.total)]
    }
    return rows.isEmpty ? nil : "Nearby stays:\n" + Table.text(rows, numbers: [4], indent: 2)
  }
}

extension Property {
  /// The codes of a product's room type and plan.
  func codes(of product: Int) -> [String] {
    [rooms[products[product].room].code.text, plans[products[product].plan].code.text]
  }
}
