/// Why a product cannot be booked. The cases are in the order in which a refusal lists them.
package enum Reason: Hashable, Sendable {
  case past(firstDay: Day)
  case beyondHorizon(lastDay: Day)
  case minAdvance(Int)
  case maxAdvance(Int)
  case partyTooLarge(maxAdults: Int, maxGuests: Int)
  case soldOut([Day])
  case noPrice([Day])
  case stopSell([Day])
  case closedToArrival(Day)
  case closedToDeparture(Day)
  case minStay(Int)
  case maxStay(Int)
  case stayLength(StayLengths)

  package var code: String {
    switch self {
    case .past: "past"
    case .beyondHorizon: "beyond_horizon"
    case .minAdvance: "min_advance"
    case .maxAdvance: "max_advance"
    case .partyTooLarge: "party_too_large"
    case .soldOut: "sold_out"
    case .noPrice: "no_price"
    case .stopSell: "stop_sell"
    case .closedToArrival: "closed_to_arrival"
    case .closedToDeparture: "closed_to_departure"
    case .minStay: "min_stay"
    case .maxStay: "max_stay"
    case .stayLength: "stay_length"
    }
  }

  package var limit: Int? {
    switch self {
    case .minAdvance(let limit), .maxAdvance(let limit), .minStay(let limit), .maxStay(let limit): limit
    default: nil
    }
  }

  package var dates: [Day]? {
    switch self {
    case .soldOut(let dates), .noPrice(let dates), .stopSell(let dates): dates
    default: nil
    }
  }

  /// What a guest can do about it.
  package var message: String {
    switch self {
    case .past(let firstDay): "Arrive on \(firstDay) or later."
    case .beyondHorizon(let lastDay): "Leave by \(lastDay): later dates are not on sale yet."
    case .minAdvance(let days): "Book at least \(counted(days, "day")) before arrival."
    case .maxAdvance(let days): "Book at most \(counted(days, "day")) before arrival."
    case .partyTooLarge(let adults, let guests):
      "This room sleeps at most \(counted(guests, "guest"))"
        + (adults < guests ? ", with at most \(counted(adults, "adult"))." : ".")
    case .soldOut(let dates): "Sold out on \(Self.listed(dates))."
    case .noPrice(let dates): "There is no price for this party on \(Self.listed(dates))."
    case .stopSell(let dates): "Not on sale on \(Self.listed(dates))."
    case .closedToArrival(let day): "There are no arrivals on \(day). Arrive on another day."
    case .closedToDeparture(let day): "There are no departures on \(day). Leave on another day."
    case .minStay(let nights): "Stay at least \(counted(nights, "night"))."
    case .maxStay(let nights): "Stay at most \(counted(nights, "night"))."
    case .stayLength(.none): "No stay starts on this day. Arrive on another day."
    case .stayLength(let lengths):
      "Stay \(Self.joined(lengths.map(String.init), last: "or")) \(lengths.bits == 2 ? "night" : "nights")."
    }
  }

  private static func listed(_ dates: [Day]) -> String {
    let parts = dates.runs.flatMap { $0.count > 3 ? ["\($0.lowerBound) to \($0.upperBound)"] : $0.map(\.description) }
    return joined(parts, last: "and")
  }

  private static func joined(_ parts: [String], last word: String) -> String {
    guard parts.count > 1, let last = parts.last else { return parts.joined() }
    return "\(parts.dropLast().joined(separator: ", ")) \(word) \(last)"
  }
}
