struct Dutch: Phrasebook {
  var and: String { "en" }
  var or: String { "of" }
  var night: Noun { Noun("nacht", "nachten") }
  private var day: Noun { Noun("dag", "dagen") }
  private var guest: Noun { Noun("gast", "gasten") }
  private var adult: Noun { Noun("volwassene", "volwassenen") }
  private var infant: Noun { Noun("baby", "baby’s") }

  func run(from first: Day, to last: Day) -> String { "\(first) tot en met \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Kom aan op \(firstDay) of later."
    case .slept: "Nachten die al voorbij zijn, kunnen niet meer worden gewijzigd."
    case .beyondHorizon(let lastDay):
      "Vertrek uiterlijk op \(lastDay): latere data zijn nog niet te boeken."
    case .minAdvance(let days): "Boek minstens \(day(days)) voor aankomst."
    case .maxAdvance(let days): "Boek hoogstens \(day(days)) voor aankomst."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Volgeboekt op \(listed(dates))."
    case .noPrice(let dates): "Er is geen prijs voor dit gezelschap op \(listed(dates))."
    case .stopSell(let dates): "Niet te boeken op \(listed(dates))."
    case .closedToArrival(let date):
      "Aankomst op \(date) is niet mogelijk. Kies een andere aankomstdag."
    case .closedToDeparture(let date):
      "Vertrek op \(date) is niet mogelijk. Kies een andere vertrekdag."
    case .minStay(let nights): "Blijf minstens \(night(nights))."
    case .maxStay(let nights): "Blijf hoogstens \(night(nights))."
    case .stayLength(.none): "Op deze dag begint geen verblijf. Kies een andere aankomstdag."
    case .stayLength(let lengths): "Blijf \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "De extra \(extra) is bij deze kamer niet beschikbaar op \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", onder wie hoogstens \(adult(adults))" : ""
    return "Deze kamer biedt plaats aan hoogstens \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0
      ? " Er is geen plaats voor baby’s." : " Er is plaats voor hoogstens \(infant(infants))."
  }
}
