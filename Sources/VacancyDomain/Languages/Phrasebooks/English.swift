struct English: Phrasebook {
  var and: String { "and" }
  var or: String { "or" }
  var night: Noun { Noun("night", "nights") }

  func run(from first: Day, to last: Day) -> String { "\(first) to \(last)" }

  func message(for reason: Reason) -> String { wording(of: reason).text }

  private func wording(of reason: Reason) -> Message {
    switch reason {
    case .past(let firstDay): "Arrive on \(firstDay) or later."
    case .slept: "Nights that the guest has already slept cannot be changed."
    case .beyondHorizon(let lastDay): "Leave by \(lastDay): later dates are not on sale yet."
    case .minAdvance(let days): "Book at least \(count: days, "day") before arrival."
    case .maxAdvance(let days): "Book at most \(count: days, "day") before arrival."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults).then(takes(infants))
    case .soldOut(let dates): "Sold out on \(listed(dates))."
    case .noPrice(let dates): "There is no price for this party on \(listed(dates))."
    case .stopSell(let dates): "Not on sale on \(listed(dates))."
    case .closedToArrival(let date): "There are no arrivals on \(date). Arrive on another day."
    case .closedToDeparture(let date): "There are no departures on \(date). Leave on another day."
    case .minStay(let nights): "Stay at least \(count: nights, "night")."
    case .maxStay(let nights): "Stay at most \(count: nights, "night")."
    case .stayLength(.none): "No stay starts on this day. Arrive on another day."
    case .stayLength(let lengths): "Stay \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "The extra \(extra) cannot be had with this room on \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> Message {
    guard adults < guests else { return "This room sleeps at most \(count: guests, "guest")." }
    return """
      This room sleeps at most \(count: guests, "guest"), with at most \(count: adults, "adult").
      """
  }

  private func takes(_ infants: Int?) -> Message? {
    guard let infants else { return nil }
    return infants == 0 ? "It takes no infants." : "It takes at most \(count: infants, "infant")."
  }
}
