struct Italian: Phrasebook {
  var and: String { "e" }
  var or: String { "o" }
  var night: Noun { Noun("notte", "notti") }
  private var day: Noun { Noun("giorno", "giorni") }
  private var guest: Noun { Noun("persona", "persone") }
  private var adult: Noun { Noun("adulto", "adulti") }
  private var infant: Noun { Noun("neonato", "neonati") }

  func run(from first: Day, to last: Day) -> String { "dal \(first) al \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Scelga un arrivo dal \(firstDay) in poi."
    case .slept: "Le notti già trascorse non si possono modificare."
    case .beyondHorizon(let lastDay):
      "Scelga una partenza entro il \(lastDay): le date successive non sono ancora in vendita."
    case .minAdvance(let days): "Prenoti almeno \(day(days)) prima dell’arrivo."
    case .maxAdvance(let days): "Prenoti al massimo \(day(days)) prima dell’arrivo."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Tutto esaurito: \(listed(dates))."
    case .noPrice(let dates): "Non c’è un prezzo per questi ospiti: \(listed(dates))."
    case .stopSell(let dates): "Non in vendita: \(listed(dates))."
    case .closedToArrival(let date):
      "Non sono possibili arrivi il \(date). Scelga un altro giorno di arrivo."
    case .closedToDeparture(let date):
      "Non sono possibili partenze il \(date). Scelga un altro giorno di partenza."
    case .minStay(let nights): "Il soggiorno minimo è di \(night(nights))."
    case .maxStay(let nights): "Il soggiorno massimo è di \(night(nights))."
    case .stayLength(.none):
      "Nessun soggiorno inizia in questo giorno. Scelga un altro giorno di arrivo."
    case .stayLength(let lengths): "Il soggiorno deve essere di \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "L’extra \(extra) non è disponibile con questa camera: \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", con al massimo \(adult(adults))" : ""
    return "Questa camera ospita al massimo \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0 ? " Non ospita neonati." : " Ospita al massimo \(infant(infants))."
  }
}
