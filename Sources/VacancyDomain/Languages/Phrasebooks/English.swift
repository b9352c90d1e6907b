struct English: Phrasebook {
  var and: String { "and" }
  var or: String { "or" }
  var night: Noun { Noun("night", "nights") }
  private var day: Noun { Noun("day", "days") }
  private var guest: Noun { Noun("guest", "guests") }
  private var adult: Noun { Noun("adult", "adults") }
  private var infant: Noun { Noun("infant", "infants") }

  func run(from first: Day, to last: Day) -> String { "\(first) to \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Arrive on \(firstDay) or later."
    case .slept: "Nights that the guest has already slept cannot be changed."
    case .beyondHorizon(let lastDay): "Leave by \(lastDay): later dates are not on sale yet."
    case .minAdvance(let days): "Book at least \(day(days)) before arrival."
    case .maxAdvance(let days): "Book at most \(day(days)) before arrival."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Sold out on \(listed(dates))."
    case .noPrice(let dates): "There is no price for this party on \(listed(dates))."
    case .stopSell(let dates): "Not on sale on \(listed(dates))."
    case .closedToArrival(let date): "There are no arrivals on \(date). Arrive on another day."
    case .closedToDeparture(let date): "There are no departures on \(date). Leave on another day."
    case .minStay(let nights): "Stay at least \(night(nights))."
    case .maxStay(let nights): "Stay at most \(night(nights))."
    case .stayLength(.none): "No stay starts on this day. Arrive on another day."
    case .stayLength(let lengths): "Stay \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "The extra \(extra) cannot be had with this room on \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", with at most \(adult(adults))" : ""
    return "This room sleeps at most \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0 ? " It takes no infants." : " It takes at most \(infant(infants))."
  }
}
