struct German: Phrasebook {
  var and: String { "und" }
  var or: String { "oder" }
  var night: Noun { Noun("Nacht", "Nächte") }
  private var day: Noun { Noun("Tag", "Tage") }
  private var guest: Noun { Noun("Gast", "Gäste") }
  private var adult: Noun { Noun("Erwachsener", "Erwachsene") }
  private var infant: Noun { Noun("Kleinkind", "Kleinkinder") }

  func run(from first: Day, to last: Day) -> String { "\(first) bis \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Reisen Sie am \(firstDay) oder später an."
    case .slept: "Bereits verbrachte Nächte lassen sich nicht mehr ändern."
    case .beyondHorizon(let lastDay):
      "Reisen Sie spätestens am \(lastDay) ab: Spätere Termine sind noch nicht buchbar."
    case .minAdvance(let days): "Buchen Sie mindestens \(day(days)) vor der Anreise."
    case .maxAdvance(let days): "Buchen Sie höchstens \(day(days)) vor der Anreise."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Ausgebucht: \(listed(dates))."
    case .noPrice(let dates): "Für diese Belegung gibt es keinen Preis: \(listed(dates))."
    case .stopSell(let dates): "Nicht buchbar: \(listed(dates))."
    case .closedToArrival(let date):
      "Am \(date) ist keine Anreise möglich. Wählen Sie einen anderen Anreisetag."
    case .closedToDeparture(let date):
      "Am \(date) ist keine Abreise möglich. Wählen Sie einen anderen Abreisetag."
    case .minStay(let nights): "Bleiben Sie mindestens \(night(nights))."
    case .maxStay(let nights): "Bleiben Sie höchstens \(night(nights))."
    case .stayLength(.none):
      "An diesem Tag beginnt kein Aufenthalt. Wählen Sie einen anderen Anreisetag."
    case .stayLength(let lengths): "Bleiben Sie \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "Die Zusatzleistung \(extra) ist für dieses Zimmer nicht verfügbar: \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", davon höchstens \(adult(adults))" : ""
    return "Dieses Zimmer bietet Platz für höchstens \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0
      ? " Kleinkinder können darin nicht übernachten."
      : " Es ist für höchstens \(infant(infants)) geeignet."
  }
}
