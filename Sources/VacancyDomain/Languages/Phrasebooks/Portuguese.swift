struct Portuguese: Phrasebook {
  var and: String { "e" }
  var or: String { "ou" }
  var night: Noun { Noun("noite", "noites") }
  private var day: Noun { Noun("dia", "dias") }
  private var guest: Noun { Noun("pessoa", "pessoas") }
  private var adult: Noun { Noun("adulto", "adultos") }
  private var infant: Noun { Noun("bebé", "bebés") }

  func run(from first: Day, to last: Day) -> String { "de \(first) a \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Chegue em \(firstDay) ou mais tarde."
    case .slept: "As noites já passadas não podem ser alteradas."
    case .beyondHorizon(let lastDay):
      "Saia até \(lastDay): as datas seguintes ainda não estão à venda."
    case .minAdvance(let days): "Reserve com pelo menos \(day(days)) de antecedência."
    case .maxAdvance(let days): "Reserve com no máximo \(day(days)) de antecedência."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Esgotado: \(listed(dates))."
    case .noPrice(let dates): "Não há preço para estes hóspedes: \(listed(dates))."
    case .stopSell(let dates): "Não está à venda: \(listed(dates))."
    case .closedToArrival(let date): "Não há chegadas em \(date). Chegue noutro dia."
    case .closedToDeparture(let date): "Não há saídas em \(date). Saia noutro dia."
    case .minStay(let nights): "Fique pelo menos \(night(nights))."
    case .maxStay(let nights): "Fique no máximo \(night(nights))."
    case .stayLength(.none): "Nenhuma estadia começa neste dia. Chegue noutro dia."
    case .stayLength(let lengths): "Fique \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "O extra \(extra) não está disponível com este quarto: \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", com um máximo de \(adult(adults))" : ""
    return "Este quarto acomoda no máximo \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0 ? " Não aceita bebés." : " Aceita no máximo \(infant(infants))."
  }
}
