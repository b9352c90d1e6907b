import VacancyDomain
import VacancyOperations
import VacancyShopping
import VacancyStore

/// A quote with its workings, for the admin who asks why.
struct ExplanationDrawing {
  private let query: QuoteQuery
  private let now: Instant
  private let grids: Grids
  private let records: StoredMonths
  private let quote: Quote
  private let words: ExplanationWording

  private var property: Property { grids.property }

  init(_ query: QuoteQuery, at key: String) throws {
    self.query = query
    let caller = try TerminalCaller()
    let traced = try caller.perform(Operations.traceQuote, query.stay, at: key)
    let property = traced.grids.property
    now = caller.now
    records = traced.records
    grids = traced.grids
    words = ExplanationWording(property: property, writers: traced.writers)
    let criteria = try ResolvedCriteria(query.criteria, at: property)
    quote = Quote(query.stay, for: criteria, in: grids, clock: property.clock(at: now))
  }

  var text: String {
    let summary = QuoteDrawing(quote: quote, query: query, property: property, now: now)
    var parts = [summary.heading]
    parts += quote.offers.map { offer(property.products[$0.offer.product], bill: $0.bill) }
    parts += quote.unavailable.map { refusal(property.products[$0.product], reasons: $0.reasons) }
    if let alternatives = summary.alternatives { parts.append(alternatives) }
    return parts.joined(separator: "\n\n")
  }

  private func money(_ amount: some BinaryInteger) -> String { property.currency.format(amount) }

  private func explain(_ product: Product, reasons: [Reason]) -> Explanation {
    Explanation(
      product, query.stay, reasons: reasons, party: query.criteria.party, in: grids, from: records,
      today: property.zone.day(at: now))
  }

  private func title(_ product: Product, _ outcome: String) -> String {
    Terminal.bold("\(property.codes(of: product.index).joined(separator: " ")): \(outcome)")
  }

  private func refusal(_ product: Product, reasons: [Reason]) -> String {
    let explanation = explain(product, reasons: reasons)
    var lines = [title(product, "not available")]
    for (reason, causes) in explanation.refusals {
      lines.append("  \(reason.code): \(reason.message(in: query.language))")
      lines += causes.map { "    \(words.describe($0))" }
      guard reason.kind == .noPrice else { continue }
      for night in explanation.nights where night.price == 0 {
        lines.append("    \(night.day): \(words.describe(night.steps))")
      }
    }
    return lines.joined(separator: "\n")
  }

  private func offer(_ product: Product, bill: Bill) -> String {
    let explanation = explain(product, reasons: [])
    var lines = [title(product, money(bill.total))]
    if explanation.fillsGap, let nights = property.rooms[product.room].gapMinNights {
      let cap = counted(nights, "night")
      lines.append("  This stay fills a gap, so gap_min_nights caps the minimum stay at \(cap).")
    }
    if !query.criteria.party.childAges.isEmpty {
      lines.append("  " + whoPays(on: explanation.nights))
    }
    let nights = explanation.nights.map { night in
      [night.day.description, money(night.price), words.describe(night.steps)]
    }
    lines.append(
      Table.text(
        nights + sums(of: bill, in: property.rooms[product.room].code) + terms(of: product, bill),
        numbers: [1],
        indent: 2))
    return lines.joined(separator: "\n")
  }

  /// Seasons can have other child bands, so the count may differ from night to night.
  private func whoPays(on nights: [Explanation.Night]) -> String {
    let party = query.criteria.party
    let counts = Set(nights.map(\.payingAdults)).sorted().map(String.init)
    let adults = counts.joined(separator: " or ") + (counts.count > 1 ? ", by season" : "")
    let infants = party.size - property.counted(party).size
    return "Paying as adults: \(adults)."
      + (infants > 0 ? " Infants, not counted: \(infants)." : "")
  }

  private func sums(of bill: Bill, in room: Code) -> [[String]] {
    var rows: [[String]] = []
    for line in bill.promotions {
      guard let promotion = property.promotions.all.first(where: { $0.code.text == line.code })
      else { continue }
      let name = promotion.name(in: query.language)
      rows.append([line.code, money(-line.amount), "\(name): \(words.describe(promotion.terms))"])
    }
    rows.append(["Room total", money(bill.roomTotal)])
    let extras = (try? property.extraCounts(query.criteria.extras)) ?? .none
    for line in bill.charges {
      guard let index = property.charges.firstIndex(where: { $0.code.text == line.code }) else {
        continue
      }
      let amount = line.isIncluded ? "(\(money(line.amount)))" : money(line.amount)
      let count = extras.chosen.contains(index) ? "\(extras.count(of: index)) × " : ""
      let charge = property.charges[index].resolved(in: room)
      let terms = words.describe(charge.terms, on: query.stay)
      rows.append([line.code, amount, "\(charge.name(in: query.language)): \(count)\(terms)"])
    }
    let later = bill.dueLater > 0 ? "\(money(bill.dueLater)) later, " : ""
    let due = "\(money(bill.dueNow)) due now, \(later)\(money(bill.dueAtProperty)) at the property"
    return rows + [["Total", money(bill.total), due]]
  }

  private func terms(of product: Product, _ bill: Bill) -> [[String]] {
    let seasonal = property.seasonalTerms(of: product, on: query.stay.checkIn)
    let bySeason = seasonal.map { ", for arrivals in season \($0.season)" } ?? ""
    let payments = (bill.payments ?? []).map { instalment in
      [
        "Paying", money(instalment.amount),
        instalment.when + (seasonal?.payments == nil ? "" : bySeason),
      ]
    }
    let penalties = bill.cancellation.map { penalty in
      let start = "from \(penalty.from.map(property.zone.localText) ?? "booking")"
      return [
        "Cancelling", money(penalty.amount),
        start + (seasonal?.cancellation == nil ? "" : bySeason),
      ]
    }
    return payments + penalties
  }
}
