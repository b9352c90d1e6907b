import VacancyDomain

extension BriefAnswer {
  /// One month, with a line for each run of days on which the same stays can begin.
  package static func calendar(
    _ view: MonthView, of property: Property, clock: PropertyClock, stale: Bool
  ) -> [UInt8] {
    let layout = view.layouts[0]
    var runs: [(days: ClosedRange<Int>, stays: String)] = []
    for (number, day) in zip(1..., layout.month.days) {
      guard let best = view[day].from else { continue }
      let price = "\(best.stay.length)=\(property.currency.format(best.total))"
      let stays = "\(spans(of: view[day].lengths))|\(price)"
      if let last = runs.last, last.stays == stays, last.days.upperBound == number - 1 {
        runs[runs.count - 1].days = last.days.lowerBound...number
      } else {
        runs.append((number...number, stays))
      }
    }
    return JSONWriter.object(capacity: 1024) { json in
      json.put("month", layout.month.description)
      json.put("currency", property.currency.code)
      if stale { json.put("stale", true) }
      json.put("arrivals", runs.map { "\(span($0.days))|\($0.stays)" })
      guard runs.isEmpty else { return }
      // An agent may have asked for a month that is over, or that is not on sale yet.
      json.put(clock)
      json.put("note", "No such stay begins in this month for these guests. get_quote says why.")
    }
  }

  /// Such as `2-5,7`.
  private static func spans(of lengths: StayLengths) -> String {
    var runs: [ClosedRange<Int>] = []
    for length in lengths {
      if let last = runs.last, last.upperBound == length - 1 {
        runs[runs.count - 1] = last.lowerBound...length
      } else {
        runs.append(length...length)
      }
    }
    return runs.map(span).joined(separator: ",")
  }

  private static func span(_ range: ClosedRange<Int>) -> String {
    range.count == 1 ? "\(range.lowerBound)" : "\(range.lowerBound)-\(range.upperBound)"
  }
}
