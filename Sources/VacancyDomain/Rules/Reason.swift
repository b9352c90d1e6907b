/// Why a product cannot be booked. The cases are in the order in which a refusal lists them.
package enum Reason: Hashable, Sendable {
  /// A reason without its details. The raw values are the codes of the API.
  package enum Kind: String, CaseIterable, Sendable {
    case past
    case beyondHorizon = "beyond_horizon"
    case minAdvance = "min_advance"
    case maxAdvance = "max_advance"
    case partyTooLarge = "party_too_large"
    case soldOut = "sold_out"
    case noPrice = "no_price"
    case stopSell = "stop_sell"
    case closedToArrival = "closed_to_arrival"
    case closedToDeparture = "closed_to_departure"
    case minStay = "min_stay"
    case maxStay = "max_stay"
    case stayLength = "stay_length"
    case extraUnavailable = "extra_unavailable"
  }

  case past(firstDay: Day)
  /// A change would alter nights that the guest has slept.
  case slept([Day])
  case beyondHorizon(lastDay: Day)
  case minAdvance(Int)
  case maxAdvance(Int)
  /// `maxInfants` is set where the party has more infants than that.
  case partyTooLarge(maxAdults: Int, maxGuests: Int, maxInfants: Int? = nil)
  case soldOut([Day])
  case noPrice([Day])
  case stopSell([Day])
  case closedToArrival(Day)
  case closedToDeparture(Day)
  case minStay(Int)
  case maxStay(Int)
  case stayLength(StayLengths)
  case extraUnavailable(extra: Code, dates: [Day])

  package var kind: Kind {
    switch self {
    case .past, .slept: .past
    case .beyondHorizon: .beyondHorizon
    case .minAdvance: .minAdvance
    case .maxAdvance: .maxAdvance
    case .partyTooLarge: .partyTooLarge
    case .soldOut: .soldOut
    case .noPrice: .noPrice
    case .stopSell: .stopSell
    case .closedToArrival: .closedToArrival
    case .closedToDeparture: .closedToDeparture
    case .minStay: .minStay
    case .maxStay: .maxStay
    case .stayLength: .stayLength
    case .extraUnavailable: .extraUnavailable
    }
  }

  package var code: String { kind.rawValue }

  package var limit: Int? {
    switch self {
    case .minAdvance(let limit), .maxAdvance(let limit), .minStay(let limit), .maxStay(let limit):
      limit
    default: nil
    }
  }

  package var dates: [Day]? {
    switch self {
    case .soldOut(let dates), .noPrice(let dates), .stopSell(let dates),
      .extraUnavailable(_, let dates):
      dates
    case .slept(let dates): dates
    default: nil
    }
  }

  /// What a guest can do about it, in English.
  package var message: String { English().message(for: self) }

  /// The same in a guest's language, if there is a phrasebook for it.
  package func message(in language: Language?) -> String {
    language?.phrasebook?.message(for: self) ?? message
  }
}
