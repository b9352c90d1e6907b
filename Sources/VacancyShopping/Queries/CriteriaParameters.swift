import VacancyDomain

extension Criteria {
  package static let partyNames = ["adults", "child_ages", "rooms"]
  package static let names = partyNames + ["room", "plan", "promo_code"]

  /// Reads the parameters that every shopping query shares.
  package init(_ parameters: Parameters) throws(ParameterError) {
    let ages = try parameters.list(
      "child_ages", maxCount: Limits.childrenInParty, { Parameters.integer($0, Limits.childAges) },
      expected: "ages from 0 to 17")
    let adults = try parameters.integer("adults", 1...Limits.guestsInRoom)
    self.init(party: Party(adults: adults ?? Party.usualAdults, childAges: ages ?? []))
    rooms = try parameters.integer("rooms", 1...Limits.roomsInBooking) ?? rooms
    room = try parameters.text("room")
    plan = try parameters.text("plan")
    promoCode = try parameters.text("promo_code")
  }
}

extension Parameters {
  /// The stay between `check_in` and `check_out`, which are both required.
  package func stay() throws -> Stay { try Stay(checkIn: requiredDay("check_in"), checkOut: requiredDay("check_out")) }
}
