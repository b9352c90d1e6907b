import VacancyDomain
import VacancyStore

/// Puts the steps, causes and terms of an explanation into words.
struct ExplanationWording {
  let property: Property
  let writers: ValueWriters

  private func money(_ amount: some BinaryInteger) -> String { property.currency.format(amount) }

  private func price(_ amount: some BinaryInteger) -> String {
    amount > 0 ? money(amount) : "no price"
  }

  func describe(_ steps: [Explanation.Step]) -> String {
    steps.map(describe).joined(separator: "; ")
  }

  private func describe(_ step: Explanation.Step) -> String {
    switch step {
    case .season(let code): "season \(code)"
    case .loaded(let source): describe(source)
    case .ruled(let outcome, let ruled): describe(outcome, giving: ruled)
    case .nothingLoaded(let plan): "no price is loaded on \(plan)"
    case .extraAdults(let count, let each?): "+ \(count) × extra_adult \(money(each))"
    case .extraAdults(let count, nil):
      "\(counted(count, "guest")) more than that, and the plan has no extra_adult"
    case .children(let sum): "+ child_prices \(money(sum))"
    case .derived(let plan, let adjustment, let supplements, let result):
      "\(plan): \(describe(adjustment, supplements: supplements)) = \(price(result))"
    }
  }

  private func describe(_ outcome: YieldMonth.Outcome, giving ruled: RuledPrice) -> String {
    let roundTo = property.policy.yield.roundTo
    var parts = [outcome.percent.signed]
    if roundTo != 1, outcome.percent.millionths != 0 {
      parts.append("rounded to \(money(roundTo))")
    }
    if ruled.price != ruled.unbounded {
      let limit = ruled.price > ruled.unbounded ? "min_price" : "max_price"
      parts.append("\(money(ruled.unbounded)) held by \(limit)")
    }
    let rules = outcome.rules.map(\.text).joined(separator: " + ")
    return "yield \(rules): \(parts.joined(separator: ", ")) = \(money(ruled.price))"
  }

  private func describe(_ adjustment: Adjustment, supplements: ExactDecimal) -> String {
    var parts: [String] = []
    if adjustment.percent.millionths != 0 { parts.append(adjustment.percent.signed) }
    if adjustment.amount != 0 { parts.append("amount \(money(adjustment.amount))") }
    if supplements.units != 0 {
      // A child's percent can leave a part of a minor unit, which is not rounded until the end.
      let amount = ExactDecimal(
        units: supplements.units, decimals: supplements.decimals + property.currency.digits)
      parts.append("supplements \(amount)")
    }
    if adjustment.roundTo != 1 { parts.append("rounded to \(money(adjustment.roundTo))") }
    return parts.isEmpty ? "the same" : parts.joined(separator: ", ")
  }

  func describe(_ cause: Explanation.Cause) -> String {
    switch cause {
    case .setting(let path, let value): "\(path) is \(value), in the property file"
    case .dated(let source): "\(source.day): \(describe(source))"
    case .stock(let night, let stock, let part):
      "\(night): \(part.map { "its part \($0) has " } ?? "")\(describe(stock))"
    case .allotment(let allotment, isReleased: true):
      "\(allotment.night): its allotment has been released"
    case .allotment(let allotment, isReleased: false): "\(allotment.night): \(describe(allotment))"
    case .extraStock(let night, let left): "\(night): \(left) left"
    }
  }

  private func describe(_ allotment: Allotment) -> String {
    var sum = "\(allotment.size) allotted − \(allotment.pickedUp) picked up"
    if allotment.turnover != 0 { sum += " − \(allotment.turnover) in turnover" }
    return "\(max(0, allotment.balance)) left = \(sum)"
  }

  private func describe(_ stock: RoomStock) -> String {
    var sum =
      "\(stock.rooms) rooms − \(stock.outOfOrder) out of order + \(stock.overbooking) overbooking"
    sum += " − \(stock.booked) booked − \(stock.held) held − \(stock.blocked) blocked"
    if stock.turnover != 0 { sum += " − \(stock.turnover) in turnover" }
    if stock.shared != 0 { sum += " − \(stock.shared) taken with a whole" }
    if stock.allotted != 0 { sum += " − \(stock.allotted) kept for allotments" }
    return "\(max(0, stock.unallotted)) free = \(sum)"
  }

  private func describe(_ source: Explanation.Source) -> String {
    let plan = property.plans.first { $0.code.key == source.series.plan }.map { " on \($0.code)" }
    let feed = source.series.isOfFeed ? " by feed \(source.series.feed)" : ""
    let origin =
      writers.import(source.field, of: source.series, on: source.day).map { " (import \($0))" }
      ?? ""
    return "\(source.field.name) \(value(of: source))\(plan ?? feed)\(origin)"
  }

  private func value(of source: Explanation.Source) -> String {
    switch source.field.kind {
    case .price: return money(source.value)
    case .flag: return "yes"
    case .lengths:
      let lengths = StayLengths(stored: source.value)
      return lengths.isEmpty ? "none" : lengths.map(String.init).joined(separator: " ")
    default: return String(source.value)
    }
  }

  func describe(_ terms: Promotion.Terms) -> String {
    let discount =
      switch terms.discount {
      case .percent(let percent): "\(percent)% off each night"
      case .amountPerNight(let amount): "\(money(amount)) off each night"
      case .amountPerStay(let amount): "\(money(amount)) off the stay"
      case .freeNights(let stay, let free): "\(free) free in every \(counted(stay, "night"))"
      }
    guard terms.stayDays != .all else { return discount }
    return "\(discount), on \(terms.stayDays.days.map(\.shortName).joined(separator: " "))"
  }

  func describe(_ terms: Charge.Terms, on stay: Stay) -> String {
    var parts = [describe(terms.rate)]
    if terms.ages != Charge.Ages() { parts[0] += describe(terms.ages) + ", by heads" }
    if !terms.tier.takesEveryPrice { parts.append(describe(terms.tier)) }
    if terms.maxNights < stay.length {
      parts.append("for the first \(counted(terms.maxNights, "night"))")
    }
    if terms.payAtProperty, !terms.isIncluded { parts.append("paid at the property") }
    return parts.joined(separator: ", ")
  }

  private func describe(_ rate: Charge.Rate) -> String {
    let bases = rate.bases.map { " and \(property.charges[$0].code)" }.joined()
    switch rate {
    case .amount(let amount, let unit, let ages):
      return "\(money(amount)) per \(unit.rawValue)\(describe(ages))"
    case .percent(let percent, _): return "\(percent)% of each night\(bases)"
    case .included(let percent, _): return "\(percent)%, already in the price\(bases)"
    }
  }

  private func describe(_ ages: Charge.Ages) -> String {
    let from = ages.min > 0 ? ", from age \(ages.min)" : ""
    return from + (ages.max.map { ", for children up to age \($0)" } ?? "")
  }

  private func describe(_ tier: Charge.Tier) -> String {
    var bounds: [String] = []
    if tier.minPrice > 0 { bounds.append("at least \(money(tier.minPrice))") }
    if let belowPrice = tier.belowPrice { bounds.append("under \(money(belowPrice))") }
    return "on nights that cost \(bounds.joined(separator: " and "))"
      + (tier.per == .guest ? " for each guest" : "")
  }
}

extension Percent {
  /// Such as `+10%`.
  var signed: String { "\(millionths > 0 ? "+" : "")\(self)%" }
}
