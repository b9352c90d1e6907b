import VacancyDomain

/// What one party can and cannot book for a stay, as tables.
struct OfferTables {
  private struct Column {
    let title: String
    var isNumber = true
    let cell: (DetailedOffer) -> String
  }

  let quote: Quote
  let property: Property
  let now: Instant
  let language: Language?

  /// The offers, their payments and extras, and the refusals. A table that would be empty is `nil`.
  var inFull: [String?] { [table(of: totalColumns + detailColumns), payments, extras, refusals] }

  var totals: String { table(of: totalColumns) }

  private func money(_ amount: Money) -> String { property.currency.format(amount) }

  private var totalColumns: [Column] {
    [
      Column(title: "Room", isNumber: false) { property.codes(of: $0.offer.product)[0] },
      Column(title: "Plan", isNumber: false) { property.codes(of: $0.offer.product)[1] },
      Column(title: "Left") { String($0.offer.roomsLeft) },
      Column(title: "Total") { money($0.bill.total) },
    ]
  }

  private var detailColumns: [Column] {
    var columns = [Column(title: "Due now") { money($0.bill.dueNow) }]
    if quote.offers.contains(where: { $0.bill.dueLater > 0 }) {
      columns.append(Column(title: "Due later") { money($0.bill.dueLater) })
    }
    return columns + [
      Column(title: "At property") { money($0.bill.dueAtProperty) },
      Column(title: "Promotions", isNumber: false) {
        $0.bill.promotions.map(\.code).joined(separator: " ")
      },
      Column(title: "Cancellation", isNumber: false) { cancellation(of: $0.bill) },
    ]
  }

  private func table(of columns: [Column]) -> String {
    guard !quote.offers.isEmpty else { return "Nothing can be booked." }
    let rows = quote.offers.map { offer in columns.map { $0.cell(offer) } }
    let numbers = columns.indices.filter { columns[$0].isNumber }
    return Table.text([columns.map(\.title)] + rows, numbers: .init(numbers))
  }

  /// What cancelling costs now or, while it is free, until when.
  private func cancellation(of bill: Bill) -> String {
    let penalty = bill.penalty(at: now)
    if penalty > 0 { return "costs \(money(penalty))" }
    let next = bill.cancellation.first { $0.amount > 0 && !$0.hasStarted(at: now) }
    return next?.from.map { "free until \(property.zone.localText(of: $0))" } ?? "free"
  }

  private var payments: String? {
    var rows: [[String]] = []
    for details in quote.offers where details.bill.dueLater > 0 {
      let instalments = (details.bill.payments ?? []).map { "\(money($0.amount)) \($0.when)" }
      rows.append(property.codes(of: details.offer.product) + [instalments.joined(separator: ", ")])
    }
    return rows.isEmpty ? nil : "Payments:\n" + Table.text(rows, indent: 2)
  }

  /// A room type's extras nearly always cost the same under all its plans, so equal rows are listed
  /// once.
  private var extras: String? {
    var rows: [[String]] = []
    for details in quote.offers.sorted(by: { $0.offer.product < $1.offer.product }) {
      let room = property.codes(of: details.offer.product)[0]
      for extra in details.extras {
        let charge = property.charges[extra.charge]
        let row = [
          room, charge.code.text, money(extra.amount), "up to \(extra.maxCount)",
          charge.name(in: language),
        ]
        if !rows.contains(row) { rows.append(row) }
      }
    }
    return rows.isEmpty
      ? nil : "Extras, each for this stay:\n" + Table.text(rows, numbers: [2], indent: 2)
  }

  private var refusals: String? {
    let rows = quote.unavailable.map { product, reasons in
      let messages = reasons.map { $0.message(in: language) }
      return property.codes(of: product) + [messages.joined(separator: " ")]
    }
    return rows.isEmpty ? nil : "Not available:\n" + Table.text(rows, indent: 2)
  }
}

extension Instalment {
  /// Such as "by 2027-02-15".
  var when: String { due.map { "by \($0)" } ?? "at booking" }
}
