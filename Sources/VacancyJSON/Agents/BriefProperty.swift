import VacancyDomain

extension BriefAnswer {
  /// The property in outline or, if the criteria name a room type or a plan, those in full. The
  /// criteria must have been resolved, which refuses a plan that they may not see.
  package static func property(
    _ property: Property, for criteria: Criteria, clock: PropertyClock, language: Language?,
    cursor: Int
  ) -> [UInt8] {
    let plans = property.plans.filter(PlanAccess.guest(promoCode: criteria.promoCode).shows)
    let room = criteria.room.flatMap { Code($0) }.flatMap(property.roomIndex)
    let planCode = criteria.plan.flatMap { Code($0) }
    let plan = plans.first { $0.code == planCode }
    var page = BriefPage(from: cursor) { json in
      json.put("name", property.name(in: language))
      json.put("currency", property.currency.code)
    }
    if let room { page.add(property.rooms[room], at: property, plans: plans, in: language) }
    if let plan { page.add(plan, in: language) }
    if room == nil, plan == nil { page.add(outlineOf: property, plans: plans, clock, in: language) }
    return page.bytes(of: ("entry", "entries"))
  }
}

extension BriefPage {
  /// A long text is cut into parts of about this many bytes, so that it can go over several pages.
  private static let partLength = 400

  fileprivate mutating func add(
    outlineOf property: Property, plans: [RatePlan], _ clock: PropertyClock, in language: Language?
  ) {
    let face = property.face
    add(to: .top) { json in
      json.put("today", clock.today)
      json.put("time_zone", property.zone.name)
      json.put("check_in_time", property.policy.checkInTime.description)
      json.put("check_out_time", ifSet: face.checkOutTime?.description)
      json.put("public_booking", property.policy.publicBooking.rawValue)
      json.put("terms_url", ifSet: face.termsURL)
    }
    if face.contact != Face.Contact() {
      add(to: .object("contact")) { json in json.put(face.contact) }
    }
    for plan in plans {
      add(to: .object("plans")) { json in json.put(plan.name(in: language), under: plan.code) }
    }
    for room in property.rooms {
      add(to: .object("rooms")) { json in json.put(room.name(in: language), under: room.code) }
    }
    if property.publicLocation != nil || !face.amenities.all.isEmpty {
      add(to: .top) { json in json.put(property.publicLocation, face.amenities) }
    }
    add(text: face.description?.text(in: language), of: "property")
    add(text: face.paymentInstructions?.text(in: language), of: "payment_instructions")
  }

  fileprivate mutating func add(
    _ room: RoomType, at property: Property, plans: [RatePlan], in language: Language?
  ) {
    add(to: .object("room")) { json in
      json.put("name", room.name(in: language))
      json.put("max_guests", room.maxGuests)
      json.put("max_adults", room.maxAdults)
      json.put("bedrooms", ifSet: room.face.bedrooms)
      json.put("size_m2", ifSet: room.face.sizeM2?.description)
      json.put(property.publicLocation(of: room), property.amenities(of: room))
    }
    for plan in plans where plan.rooms.contains(room.code) {
      add(to: .object("plans")) { json in json.put(plan.name(in: language), under: plan.code) }
    }
    add(text: room.description(in: language), of: "room")
  }

  /// Its terms may differ by season, so only a quote states them.
  fileprivate mutating func add(_ plan: RatePlan, in language: Language?) {
    // First, so that its text joins that of any room type.
    add(text: plan.description(in: language), of: "plan")
    add(to: .object("plan")) { json in
      json.put("name", plan.name(in: language))
      json.put("rooms", plan.rooms)
    }
  }

  private mutating func add(text: String?, of subject: String) {
    for part in Self.parts(of: text ?? "") {
      add(to: .list("texts")) { json in
        json.put("of", subject)
        json.put("text", part)
      }
    }
  }

  /// Cuts after white space if some comes soon enough. Joined, the parts are the text.
  private static func parts(of text: String) -> [String] {
    guard text.utf8.count > partLength else { return text.isEmpty ? [] : [text] }
    var parts = [""]
    for scalar in text.unicodeScalars {
      parts[parts.count - 1].unicodeScalars.append(scalar)
      let length = parts[parts.count - 1].utf8.count
      let isGoodPlace = length >= partLength - 50 && scalar.properties.isWhitespace
      if isGoodPlace || length >= partLength { parts.append("") }
    }
    return parts.filter { !$0.isEmpty }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ name: String, under code: Code) {
    key(named: code.text)
    name.write(to: &self)
  }

  fileprivate mutating func put(_ contact: Face.Contact) {
    put("email", ifSet: contact.email)
    put("phone", ifSet: contact.phone)
    put("website", ifSet: contact.website)
    let address = [contact.street, contact.postalCode, contact.city, contact.country]
    let given = address.compactMap(\.self)
    if !given.isEmpty { put("address", given.joined(separator: ", ")) }
  }

  /// The location is written as a search's `near` takes it.
  fileprivate mutating func put(_ location: Location?, _ amenities: Amenities) {
    if let location {
      let degrees = [location.latitude, location.longitude].map { millionths in
        ExactDecimal(units: Money(millionths), decimals: Location.decimals).trimmed.description
      }
      put("location", degrees.joined(separator: ","))
    }
    let codes = amenities.all.map(\.rawValue)
    if !codes.isEmpty { put("amenities", codes) }
  }
}
