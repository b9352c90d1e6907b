import VacancyDomain

/// The bodies of the booking routes. A malformed one throws `JSONRefusal`; an impossible stay,
/// `Refusal`.
package enum BookingRequest {
  private static let sharedKeys = ["check_in", "check_out", "rooms", "guest", "expected_total"]
  private static let deskKeys = ["force", "reference", "source", "staff_note", "notify"]

  package static func order(_ body: [UInt8]) throws -> Order {
    try JSONNode.read(body, as: .strict) { node in
      let ownKeys = ["promo_code", "hold", "accept_terms"]
      guard let request = node.object(sharedKeys + ownKeys + deskKeys) else { return nil }
      let checkIn = request.required("check_in")?.day()
      let checkOut = request.required("check_out")?.day()
      let rooms = request.required("rooms").flatMap { self.rooms($0, haveIDs: false) }
      let guest = request["guest"].flatMap(guest)
      let promoCode = request["promo_code"]?.text()
      let expectedTotal = request["expected_total"]?.decimal()
      let isHold = request["hold"]?.bool()
      let acceptsTerms = request["accept_terms"]?.bool()
      let desk = deskOptions(request)
      guard node.faultCount == 0, let checkIn, let checkOut, let rooms else { return nil }

      var order = try Order(checkIn: checkIn, checkOut: checkOut, rooms: rooms, desk: desk)
      order.guest = guest.flatMap { Guest().restated(by: $0).nonEmpty }
      order.promoCode = promoCode
      order.expectedTotal = expectedTotal
      order.isHold = isHold ?? false
      order.acceptsTerms = acceptsTerms ?? false
      return order
    }
  }

  package static func change(_ body: [UInt8]) throws -> BookingChange {
    try JSONNode.read(body, as: .strict) { node in
      let ownKeys = ["from", "reprice", "keep_prices", "penalty", "lang", "unit"]
      guard let request = node.object(sharedKeys + ownKeys + deskKeys) else { return nil }
      var change = BookingChange()
      change.checkIn = request["check_in"]?.day()
      change.checkOut = request["check_out"]?.day()
      change.rooms = request["rooms"].flatMap { rooms($0, haveIDs: true) }
      change.from = request["from"]?.day()
      change.unit = request["unit"].flatMap(RoomPlanRequest.choice)
      change.reprice = request["reprice"]?.bool() ?? false
      change.keepsPrices = request["keep_prices"]?.bool() ?? false
      change.guest = request["guest"].flatMap(guest)
      change.language = request["lang"].flatMap(language)
      change.penalty = request["penalty"]?.decimal()
      change.expectedTotal = request["expected_total"]?.decimal()
      change.desk = deskOptions(request)
      return change
    }
  }

  /// The body of a step, which may be empty.
  package static func step(_ step: BookingChange.Step, _ body: [UInt8]) throws -> BookingChange {
    guard !body.isEmpty else { return BookingChange(step) }
    let ownKeys: [BookingChange.Step: [String]] = [
      .confirm: ["guest", "accept_terms"], .checkOut: ["waive"], .reinstate: ["force"],
      .cancel: ["expected_fee"],
    ]
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(ownKeys[step, default: []] + ["penalty", "notify"]) else {
        return nil
      }
      var change = BookingChange(step)
      change.guest = request["guest"].flatMap(guest)
      change.acceptsTerms = request["accept_terms"]?.bool() ?? false
      change.expectedFee = request["expected_fee"]?.decimal()
      change.waives = request["waive"]?.bool() ?? false
      change.desk.force = request["force"].map(overrules)
      change.desk.notifies = request["notify"]?.bool() ?? true
      change.penalty = request["penalty"]?.decimal()
      return change
    }
  }

  private static func deskOptions(_ request: JSONObject) -> DeskOptions {
    var desk = DeskOptions()
    desk.force = request["force"].map(overrules)
    desk.reference = request["reference"].flatMap(label)
    desk.source = request["source"].flatMap(label)
    desk.staffNote = request["staff_note"]?.text(limit: Booking.maxStaffNoteLength)
    desk.notifies = request["notify"]?.bool() ?? true
    return desk
  }

  /// Empty text is no language.
  private static func language(_ node: JSONNode) -> Language?? {
    node.parsed(
      { $0.isEmpty ? .some(nil) : Language($0).map { .some($0) } }, expected: Language.form)
  }

  private static func label(_ node: JSONNode) -> String? {
    node.parsed(Booking.label, expected: Booking.labelForm)
  }

  private static func overrules(_ list: JSONNode) -> Overrules {
    let codes = Overrules.codes
    let named = list.items(0...2 * codes.count)?.compactMap { item in
      item.parsed(
        { codes.contains($0) ? $0 : nil }, expected: "one of: \(codes.joined(separator: ", "))")
    }
    return Overrules(named ?? [])
  }

  private static func rooms(_ list: JSONNode, haveIDs: Bool) -> [RoomOrder]? {
    list.items(1...Limits.roomsInBooking)?.compactMap { room($0, hasID: haveIDs) }
  }

  private static func room(_ node: JSONNode, hasID: Bool) -> RoomOrder? {
    let keys = [
      "room", "plan", "adults", "child_ages", "extras", "price", "prices", "check_in", "check_out",
    ]
    guard let entry = node.object(hasID ? ["id"] + keys : keys) else { return nil }
    let room = entry.required("room")?.code()
    let plan = entry.required("plan")?.code()
    let adults = entry["adults"]?.integer(1...Limits.guestsInRoom) ?? Party.usualAdults
    let ages = entry["child_ages"]?.items(0...Limits.childrenInParty)?.compactMap {
      $0.integer(Limits.childAges)
    }
    guard let room, let plan else { return nil }

    var order = RoomOrder(
      room: room, plan: plan, party: Party(adults: adults, childAges: ages ?? []))
    order.id = entry["id"]?.integer(1...Int(Int32.max))
    order.extras = entry["extras"]?.chosenExtras() ?? []
    order.agreedPrices = agreedPrices(entry)
    order.checkIn = entry["check_in"]?.day()
    order.checkOut = entry["check_out"]?.day()
    return order
  }

  private static func agreedPrices(_ entry: JSONObject) -> RoomOrder.AgreedPrices? {
    guard let list = entry["prices"] else {
      return entry["price"]?.decimal().map { .everyNight($0) }
    }
    if entry["price"] != nil { entry.node.fault("takes price or prices, not both.") }
    return list.items(1...Stay.maxForcedNights).map { items in
      .inTurn(items.compactMap { $0.decimal() })
    }
  }

  /// A name, e-mail address, phone or note that is left out is cleared. A caller may know nothing
  /// of a country or an address, so those stay unless they are named.
  static func guest(_ node: JSONNode) -> Guest? {
    guard let entry = node.object(Guest.Detail.allCases.map(\.rawValue)) else { return nil }
    var guest = Guest(name: "", email: "", phone: "", note: "")
    for detail in Guest.Detail.allCases where detail != .country {
      guest[detail] = entry[detail.rawValue]?.text(limit: detail.maxLength) ?? guest[detail]
    }
    guest.country = entry["country"]?.parsed(
      { $0.isEmpty ? "" : Country.code($0) }, expected: Country.form)
    return guest
  }
}

extension JSONNode {
  /// A room's list of extras. Whether the property has them, and so many, is for the sale to say.
  fileprivate func chosenExtras() -> [ChosenExtra] {
    (items(0...Limits.charges) ?? []).compactMap { item in
      guard let entry = item.object(["code", "count"]), let code = entry.required("code")?.text()
      else { return nil }
      return ChosenExtra(code: code, count: entry["count"]?.integer(0...Int.max) ?? 1)
    }
  }
}
