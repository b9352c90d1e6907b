struct French: Phrasebook {
  var and: String { "et" }
  var or: String { "ou" }
  var night: Noun { Noun("nuit", "nuits") }
  private var day: Noun { Noun("jour", "jours") }
  private var guest: Noun { Noun("personne", "personnes") }
  private var adult: Noun { Noun("adulte", "adultes") }
  private var infant: Noun { Noun("bébé", "bébés") }

  func run(from first: Day, to last: Day) -> String { "du \(first) au \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Arrivez le \(firstDay) ou plus tard."
    case .slept: "Les nuits déjà passées ne peuvent plus être modifiées."
    case .beyondHorizon(let lastDay):
      "Partez au plus tard le \(lastDay) : les dates suivantes ne sont pas encore en vente."
    case .minAdvance(let days): "Réservez au moins \(day(days)) avant l’arrivée."
    case .maxAdvance(let days): "Réservez au plus tôt \(day(days)) avant l’arrivée."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Complet : \(listed(dates))."
    case .noPrice(let dates): "Aucun tarif pour ces voyageurs : \(listed(dates))."
    case .stopSell(let dates): "Fermé à la vente : \(listed(dates))."
    case .closedToArrival(let date):
      "Aucune arrivée n’est possible le \(date). Arrivez un autre jour."
    case .closedToDeparture(let date):
      "Aucun départ n’est possible le \(date). Partez un autre jour."
    case .minStay(let nights): "Restez au moins \(night(nights))."
    case .maxStay(let nights): "Restez au maximum \(night(nights))."
    case .stayLength(.none): "Aucun séjour ne commence ce jour-là. Arrivez un autre jour."
    case .stayLength(let lengths): "Restez \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "L’option \(extra) n’est pas disponible avec cette chambre : \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", dont \(adult(adults)) au plus" : ""
    return "Cette chambre accueille au maximum \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0
      ? " Elle n’accueille pas de bébé." : " Elle accueille au maximum \(infant(infants))."
  }
}
