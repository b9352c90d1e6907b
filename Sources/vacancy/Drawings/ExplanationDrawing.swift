import VacancyAPI
import VacancyDomain
import VacancyImport
import VacancyStore

/// A quote with its workings, for the admin who asks why.
struct ExplanationDrawing {
  private let question: QuoteQuery
  private let grids: Grids
  private let records: StoredMonths
  private let quote: Quote
  private let writers: ValueWriters

  private var property: Property { grids.property }

  init(_ question: QuoteQuery, at key: String) throws {
    self.question = question
    let (now, months) = (try Environment.clock().now, Quote.days(for: question.stay).months)
    let property: Property
    (property, records, writers) = try Environment.database(connections: 1).read { session in
      let read = months.lowerBound..<months.upperBound + Grids.monthsReached
      return (
        try session.property(key), try session.currentRecords(of: key, in: read),
        try session.writers(of: key, in: months)
      )
    }
    grids = Grids(property: property, months: months, from: records)
    quote = Quote(
      question.stay, for: try ResolvedCriteria(question.criteria, at: property), in: grids,
      clock: property.clock(at: now))
  }

  var text: String {
    let summary = QuoteDrawing(quote: quote, question: question, property: property)
    let products =
      quote.offers.map { product($0.product, bill: $1, reasons: []) }
      + quote.unavailable.map { product($0, bill: nil, reasons: $1) }
    return ([summary.heading] + products + [summary.alternatives].compactMap(\.self)).joined(separator: "\n\n")
  }

  private func money(_ amount: some BinaryInteger) -> String { property.currency.format(amount) }

  private func product(_ index: Int, bill: Bill?, reasons: [Reason]) -> String {
    let party = question.criteria.party
    let explanation = Explanation(
      property.products[index], question.stay, reasons: reasons, party: party, in: grids, from: records)
    let title =
      property.codes(of: index).joined(separator: " ") + ": " + (bill.map { money($0.total) } ?? "not available")
    var lines = [Terminal.bold(title)]
    for (reason, causes) in explanation.refusals {
      lines.append("  \(reason.code): \(reason.message)")
      lines += causes.map { "    \(describe($0))" }
      guard case .noPrice = reason else { continue }
      lines += explanation.nights.filter { $0.price == 0 }.map {
        "    \($0.day): \($0.steps.map(describe).joined(separator: "; "))"
      }
    }
    guard let bill else { return lines.joined(separator: "\n") }

    if !party.childAges.isEmpty {
      let infants = party.size - property.counted(party).size
      lines.append(
        "  Paying as adults: \(explanation.payingAdults)." + (infants > 0 ? " Infants, not counted: \(infants)." : ""))
    }
    let nights = explanation.nights.map {
      [$0.day.description, money($0.price), $0.steps.map(describe).joined(separator: "; ")]
    }
    return (lines + [Table.text(nights + sums(bill), numbers: [1], indent: 2)]).joined(separator: "\n")
  }

  private func sums(_ bill: Bill) -> [[String]] {
    let promotions = bill.promotions.map { line in
      let terms = property.promotions.all.first { $0.code.text == line.code }.map { describe($0.terms.discount) } ?? ""
      return [line.code, money(-line.amount), "\(line.name): \(terms)"]
    }
    let charges = bill.charges.map { line in
      let terms = property.charges.first { $0.code.text == line.code }.map { describe($0.terms) } ?? ""
      return [line.code, line.isIncluded ? "(\(money(line.amount)))" : money(line.amount), "\(line.name): \(terms)"]
    }
    let due = "\(money(bill.dueNow)) due now, \(money(bill.dueAtProperty)) at the property"
    let penalties = bill.cancellation.map {
      ["Cancelling", money($0.amount), "from \($0.from?.description ?? "booking")"]
    }
    return promotions + [["Room total", money(bill.roomTotal)]] + charges + [["Total", money(bill.total), due]]
      + penalties
  }

  private func describe(_ step: Explanation.Step) -> String {
    switch step {
    case .loaded(let source): return describe(source)
    case .nothingLoaded(let plan): return "no price is loaded on \(plan)"
    case .extraAdults(let count, let each?): return "+ \(count) × extra_adult \(money(each))"
    case .extraAdults(let count, nil):
      return "\(counted(count, "guest")) more than that, and the plan has no extra_adult"
    case .children(let sum): return "+ child_prices \(money(sum))"
    case .derived(let plan, let derivation, let supplements, let result):
      let adjustment = derivation.adjustment
      let parts = [
        adjustment.percent.millionths == 0
          ? nil : "\(adjustment.percent.millionths > 0 ? "+" : "")\(adjustment.percent)%",
        adjustment.amount == 0 ? nil : "amount \(money(adjustment.amount))",
        supplements == 0 ? nil : "supplements \(money(supplements))",
        adjustment.roundTo == 1 ? nil : "rounded to \(money(adjustment.roundTo))",
      ].compactMap(\.self)
      return
        "\(plan): \(parts.isEmpty ? "the same" : parts.joined(separator: ", ")) = \(result > 0 ? money(result) : "no price")"
    }
  }

  private func describe(_ cause: Explanation.Cause) -> String {
    switch cause {
    case .setting(let path, let value): "\(path) is \(value), in the property file"
    case .dated(let source): "\(source.day): \(describe(source))"
    case .stock(let night, let stock):
      "\(night): \(stock.free) free = \(stock.rooms) rooms − \(stock.outOfOrder) out of order + \(stock.overbooking) "
        + "overbooking − \(stock.booked) booked − \(stock.held) held − \(stock.blocked) blocked"
    }
  }

  private func describe(_ source: Explanation.Source) -> String {
    let lengths = StayLengths(stored: source.value).map(String.init).joined(separator: " ")
    let value =
      switch source.field.kind {
      case .price: money(source.value)
      case .flag: "yes"
      case .lengths: lengths.isEmpty ? "none" : lengths
      default: String(source.value)
      }
    let plan = property.plans.first { $0.code.key == source.series.plan }.map { " on \($0.code)" }
    let feed = source.series.feed.isEmpty ? "" : " by feed \(source.series.feed)"
    let origin = writers.import(source.field, of: source.series, on: source.day).map { " (import \($0))" } ?? ""
    return "\(source.field.name) \(value)\(plan ?? feed)\(origin)"
  }

  private func describe(_ discount: Promotion.Discount) -> String {
    switch discount {
    case .percent(let percent): "\(percent)% off each night"
    case .amountPerNight(let amount): "\(money(amount)) off each night"
    case .freeNights(let stay, let free): "\(free) free in every \(counted(stay, "night"))"
    }
  }

  private func describe(_ terms: Charge.Terms) -> String {
    let rate =
      switch terms.rate {
      case .amount(let amount, let unit, let ages):
        "\(money(amount)) per \(unit.rawValue)" + (ages.min > 0 ? ", from age \(ages.min)" : "")
      case .percent(let percent, let bases):
        "\(percent)% of each night" + bases.map { " and \(property.charges[$0].code)" }.joined()
      case .included(let percent, _): "\(percent)%, already in the price"
      }
    let cap = terms.maxNights < question.stay.length ? ", for the first \(counted(terms.maxNights, "night"))" : ""
    return rate + cap + (terms.payAtProperty && !terms.isIncluded ? ", paid at the property" : "")
  }
}
