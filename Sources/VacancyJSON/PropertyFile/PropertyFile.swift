import VacancyDomain

/// A property's settings as JSON: the file that admins write, and the form in which settings are
/// stored.
package enum PropertyFile {
  /// The longest that a setting counted in days or nights can be.
  static let maxDays = 3660

  /// Reads and checks a file. `zone` finds a time zone by its name. Throws `JSONRefusal` with every
  /// fault.
  package static func read(
    _ bytes: some Collection<UInt8>, as dialect: JSONNode.Dialect = .lenient,
    zone: (String) throws -> ZoneRules?
  ) throws -> Property {
    try JSONNode.read(bytes, as: dialect) { try property($0, zone: zone) }
  }

  package static func property(_ node: JSONNode, zone findZone: (String) throws -> ZoneRules?)
    throws -> Property?
  {
    guard let file = node.object(Shape.property.keys) else { return nil }
    if node.reading.dialect == .stored { try SettingsVersion.check(file) }
    _ = file["$schema"]?.text(limit: 2000)
    let code = file.required("code")?.code()
    let language = file["language"]?.language() ?? .english
    let name = file["name"]?.translatedText(in: language)
    var zone: ZoneRules?
    if let member = file.required("time_zone"), let name = member.text() {
      zone =
        try findZone(name)
        ?? member.refuse(expected: "the name of an IANA time zone, such as Europe/Lisbon")
    }
    let statedCurrency = file.required("currency")?.parsed(
      Currency.init, expected: "an ISO 4217 code, such as EUR")
    var policy = policy(file)
    policy.language = language

    // With no currency to go by, amounts are checked against the one with the most decimals.
    guard let currency = statedCurrency ?? Currency("CLF") else { return nil }
    let lists = lists(file, currency: currency, language: language)

    guard node.faultCount == 0, let code, let zone else { return nil }
    return Property(
      code: code, name: name?.text ?? code.text,
      translatedNames: name?.translations ?? Translations(), zone: zone,
      currency: currency, policy: policy, lists: lists)
  }

  private static func policy(_ file: JSONObject) -> Property.Policy {
    var policy = Property.Policy()
    policy.checkInTime =
      file["check_in_time"]?.time(upTo: LocalTime(minutes: 24 * 60)) ?? policy.checkInTime
    policy.sameDayUntil =
      file["same_day_until"]?.time(upTo: LocalTime(minutes: 30 * 60)) ?? policy.sameDayUntil
    policy.horizonDays = file["horizon_days"]?.integer(1...Limits.horizonDays) ?? policy.horizonDays
    let conditions = file.conditions()
    policy.minNights = conditions.minNights
    policy.maxNights = conditions.maxNights
    policy.infantMaxAge = file["infant_max_age"]?.integer(Limits.childAges)
    policy.holdSeconds = file["hold_seconds"]?.integer(1...86_400) ?? policy.holdSeconds
    policy.publicBooking =
      file["public_booking"]?.choice(Property.PublicBooking.self) ?? policy.publicBooking
    policy.checkoutURL = file["checkout_url"]?.webAddress(mayBePath: false)
    return policy
  }

  private static func lists(_ file: JSONObject, currency: Currency, language: Language)
    -> Property.Lists
  {
    var lists = Property.Lists()
    let seasons = CodedList(file["seasons"], 0...Limits.seasons, of: .season)
    lists.seasons = seasons.read(with: SeasonReader(language: language).season)

    let rooms = CodedList(file.required("rooms"), 1...Limits.roomTypes, of: .room)
    lists.rooms = rooms.read(with: RoomReader(language: language, rooms: rooms.codes).room)

    let plans = CodedList(file.required("plans"), 1...Limits.products, of: .plan)
    let planReader = PlanReader(
      currency: currency, language: language, seasons: seasons.codes, rooms: rooms.codes,
      plans: plans.codes)
    lists.plans = plans.read(with: planReader.plan)
    inheritRooms(in: &lists, writtenAs: plans)
    requireStandardGuests(in: lists, writtenAs: rooms)

    let promotions = CodedList(file["promotions"], 0...Limits.promotions, of: .promotion)
    let promotionReader = PromotionReader(
      currency: currency, language: language, rooms: rooms.codes, plans: plans.codes)
    lists.promotions = promotions.read(with: promotionReader.promotion)

    let charges = CodedList(file["charges"], 0...Limits.charges, of: .charge)
    lists.charges = ChargeReader(
      currency: currency, language: language, rooms: rooms.codes, plans: plans.codes
    )
    .charges(charges)

    for fault in lists.faults {
      let subject =
        switch fault.subject {
        case .room(let code): rooms[code]?.node
        case .plan(let code): plans[code]?.node
        case .charge(let code): charges[code]?.node
        case .allPlans: file["plans"]
        }
      (subject ?? file.node).fault(fault.message, in: fault.key)
    }
    return lists
  }

  /// A derived plan that names no rooms is sold in those of its nearest ancestor that does.
  private static func inheritRooms(in lists: inout Property.Lists, writtenAs entries: CodedList) {
    for (index, plan) in lists.plans.enumerated() where plan.derivation != nil {
      let nearest = lists.lineage(of: plan).first { entries[$0.code]?["rooms"] != nil }
      if let nearest { lists.plans[index].rooms = nearest.rooms }
    }
  }

  /// The default of `standard_guests` is seldom right once a plan has supplements, so it must then
  /// be stated.
  private static func requireStandardGuests(in lists: Property.Lists, writtenAs entries: CodedList)
  {
    for room in lists.rooms {
      guard let entry = entries[room.code], entry["standard_guests"] == nil else { continue }
      let plansSoldHere = lists.plans.filter { $0.rooms.contains(room.code) }
      guard let plan = plansSoldHere.first(where: \.needsStandardGuests) else { continue }
      entry.node.fault(
        "is required, since \(plan.code) has extra_adult or child_prices. Give the number of guests that its price is "
          + "for, from 1 to \(room.maxGuests).", in: "standard_guests")
    }
  }
}
