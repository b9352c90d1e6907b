struct Spanish: Phrasebook {
  var and: String { "y" }
  var or: String { "o" }
  var night: Noun { Noun("noche", "noches") }
  private var day: Noun { Noun("día", "días") }
  private var guest: Noun { Noun("persona", "personas") }
  private var adult: Noun { Noun("adulto", "adultos") }
  private var infant: Noun { Noun("bebé", "bebés") }

  func run(from first: Day, to last: Day) -> String { "del \(first) al \(last)" }

  func message(for reason: Reason) -> String {
    switch reason {
    case .past(let firstDay): "Llegue el \(firstDay) o más tarde."
    case .slept: "Las noches ya disfrutadas no se pueden cambiar."
    case .beyondHorizon(let lastDay):
      "Salga como muy tarde el \(lastDay): las fechas posteriores aún no están a la venta."
    case .minAdvance(let days): "Reserve con al menos \(day(days)) de antelación."
    case .maxAdvance(let days): "Reserve con un máximo de \(day(days)) de antelación."
    case .partyTooLarge(let adults, let guests, let infants):
      sleeps(guests, adults: adults) + takes(infants)
    case .soldOut(let dates): "Completo: \(listed(dates))."
    case .noPrice(let dates): "No hay precio para estos huéspedes: \(listed(dates))."
    case .stopSell(let dates): "No está a la venta: \(listed(dates))."
    case .closedToArrival(let date): "No se admiten llegadas el \(date). Llegue otro día."
    case .closedToDeparture(let date): "No se admiten salidas el \(date). Salga otro día."
    case .minStay(let nights): "Quédese al menos \(night(nights))."
    case .maxStay(let nights): "Quédese como máximo \(night(nights))."
    case .stayLength(.none): "Ninguna estancia empieza este día. Llegue otro día."
    case .stayLength(let lengths): "Quédese \(listed(lengths))."
    case .extraUnavailable(let extra, let dates):
      "El extra \(extra) no está disponible con esta habitación: \(listed(dates))."
    }
  }

  private func sleeps(_ guests: Int, adults: Int) -> String {
    let adultBound = adults < guests ? ", con un máximo de \(adult(adults))" : ""
    return "Esta habitación admite como máximo \(guest(guests))\(adultBound)."
  }

  private func takes(_ infants: Int?) -> String {
    guard let infants else { return "" }
    return infants == 0 ? " No admite bebés." : " Admite como máximo \(infant(infants))."
  }
}
