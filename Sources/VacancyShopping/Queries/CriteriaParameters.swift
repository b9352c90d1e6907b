import VacancyDomain

extension Criteria {
  package static let partyNames = ["adults", "child_ages", "rooms"]
  static let productNames = ["room", "plan", "promo_code"]
  /// The parameters that most shopping queries share. Some also take `parties` or `extras`.
  package static let names = partyNames + productNames + ["lang"]

  /// Reads all of those that are given. Which of them a query takes is for its `Parameters` to say.
  package init(_ parameters: Parameters) throws(ParameterError) {
    if let parties = try parameters.parties() {
      self.init(parties: parties)
    } else {
      self.init(party: try parameters.party())
      rooms = try parameters.integer("rooms", 1...Limits.roomsInBooking) ?? rooms
    }
    room = try parameters.text("room")
    plan = try parameters.text("plan")
    promoCode = try parameters.text("promo_code")
    extras = try parameters.extras() ?? []
  }
}

extension Parameters {
  /// The stay between `check_in` and `check_out`, which are both required.
  package func stay() throws -> Stay {
    try Stay(checkIn: requiredDay("check_in"), checkOut: requiredDay("check_out"))
  }

  /// The language that `lang` names.
  package func language() throws(ParameterError) -> Language? {
    try value("lang", Language.init, expected: Language.form)
  }

  func month() throws(ParameterError) -> Month? {
    try value("month", Month.init, expected: "a month, written YYYY-MM")
  }

  /// Throws if any of these parameters is given, since `other` is.
  func refuse(_ names: [String], beside other: String) throws(ParameterError) {
    if let name = names.first(where: has) {
      throw ParameterError(name, "does not go with \(other).")
    }
  }

  fileprivate func party() throws(ParameterError) -> Party {
    let ages = try list(
      "child_ages", maxCount: Limits.childrenInParty, { Self.integer($0, Limits.childAges) },
      expected: "ages from 0 to 17")
    let adults = try integer("adults", 1...Limits.guestsInRoom)
    return Party(adults: adults ?? Party.usualAdults, childAges: ages ?? [])
  }

  fileprivate func parties() throws(ParameterError) -> [Party]? {
    let parties = try list(
      "parties", maxCount: Limits.parties.upperBound, Self.party,
      expected: "parties, each its adults and then its children's ages, as in 2,2-4-9")
    guard let parties else { return nil }
    guard Limits.parties.contains(parties.count) else {
      throw ParameterError(
        "parties", "needs at least two. For one room, give the adults and the children's ages.")
    }
    try refuse(Criteria.partyNames, beside: "parties")
    return parties
  }

  /// Reads `2-4-9`: two adults, with children of 4 and 9.
  private static func party(_ text: Substring) -> Party? {
    let numbers = text.split(separator: "-", omittingEmptySubsequences: false)
    let childCount = numbers.count - 1
    guard childCount <= Limits.childrenInParty else { return nil }
    guard let adults = integer(numbers[0], 1...Limits.guestsInRoom) else { return nil }
    let ages = numbers.dropFirst().compactMap { integer($0, Limits.childAges) }
    return ages.count == childCount ? Party(adults: adults, childAges: ages) : nil
  }

  fileprivate func extras() throws(ParameterError) -> [ChosenExtra]? {
    try list(
      "extras", maxCount: Limits.charges, Self.extra,
      expected: "codes, each with any count, as in PARK,COT:2")
  }

  /// Reads `COT` or `COT:2`. Whether the property has so many is for it to say.
  package static func extra(_ text: Substring) -> ChosenExtra? {
    let parts = text.split(separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
    let count = parts.count == 1 ? 1 : integer(parts[1], 0...Int.max)
    guard !parts[0].isEmpty, let count else { return nil }
    return ChosenExtra(code: String(parts[0]), count: count)
  }
}
