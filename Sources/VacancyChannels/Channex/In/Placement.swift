import VacancyDomain

/// A revision in the property's own terms.
///
/// As much is placed as can be, because a room that is sold but not taken here could be sold again.
struct Placement: Sendable {
  private static let writer = BookingFacts.Writer(key: "channex", name: "Channex", isChannel: true)

  /// `nil` if nothing can be placed.
  private(set) var facts: BookingFacts?
  /// What keeps some of it from being placed. Mending the mapping or the settings can clear these.
  private(set) var obstacles: [String] = []
  /// What was lost in placing it.
  private(set) var remarks: [String] = []

  init(_ revision: Revision, reference: String, settings: ChannexSettings, property: Property) {
    let stated = revision.rooms ?? []
    let standing = stated.filter { $0.isCancelled != true }
    let isCancelled = revision.status == "cancelled" || (standing.isEmpty && !stated.isEmpty)
    let code = revision.currency ?? property.currency.code
    let currency = Currency(code)
    let given = isCancelled ? stated : standing
    let totals = currency.map { Self.totals(of: given, adding: revision.amount, in: $0) }

    var rooms: [BookingFacts.Room] = []
    for (index, room) in given.enumerated() {
      guard var placed = place(room, settings: settings, property: property) else { continue }
      placed.total = totals?[index]
      rooms.append(placed)
    }
    if isCancelled {
      // A cancellation frees whatever was placed, so it needs no room of its own.
      if rooms.count < stated.count { rooms = [] }
      obstacles = []
    } else if stated.isEmpty {
      obstacles.append("it has no rooms that can be read")
    } else if currency == nil {
      remarks.append("\(code.excerpt) is no currency, so its total is not known")
    }
    guard isCancelled || !rooms.isEmpty else { return }

    var facts = BookingFacts(reference: reference, rooms: rooms)
    facts.writer = Self.writer
    facts.currency = currency
    facts.status = isCancelled ? .cancelled : .confirmed
    facts.source = revision.otaName.map { name in
      String(String.UnicodeScalarView(name.unicodeScalars.prefix(Booking.maxLabelLength)))
    }
    facts.numbers = [OutsideNumber(reference, from: OutsideNumber.channex)]
    if let number = revision.otaReservationCode.flatMap(Booking.label), let source = facts.source {
      facts.numbers.append(OutsideNumber(number, from: source))
    }
    facts.guest = revision.guest
    facts.note = revision.note
    self.facts = facts
  }

  private mutating func place(_ room: Revision.Room, settings: ChannexSettings, property: Property)
    -> BookingFacts.Room?
  {
    let ratePlan =
      settings.ratePlan(withID: room.ratePlanId)
      ?? settings.ratePlan(withID: room.meta?.parentRatePlanId)
    let mapped = settings.room(withID: room.roomTypeId)
    guard let code = mapped?.code ?? ratePlan?.room, let index = property.roomIndex(code) else {
      obstacles.append(Self.unmapped("room type", id: room.roomTypeId, key: "rooms"))
      return nil
    }
    guard let nights = room.nights else {
      obstacles.append("a room's dates cannot be read")
      return nil
    }
    var placed = BookingFacts.Room(room: property.rooms[index].code, nights: nights)
    if let ratePlan,
      let product = try? property.product(room: code, plan: ratePlan.plan, for: .admin)
    {
      placed.plan = property.plans[product.plan].code
    } else {
      obstacles.append(Self.unmapped("rate plan", id: room.ratePlanId, key: "products"))
    }
    placed.adults = room.occupancy?.adults?.clamped(to: 1...Limits.guestsInRoom)
    placed.childAges = room.occupancy?.childAges
    placed.childrenWithoutAge = room.occupancy?.childrenWithoutAge
    return placed
  }

  private static func unmapped(_ thing: String, id: String?, key: String) -> String {
    guard let id else { return "Channex has no \(thing) mapped for it" }
    return "the \(thing) \(id.excerpt) stands for nothing in \(key)"
  }

  /// Each room's amount, with an even share of whatever else is in the booking's, such as its
  /// services.
  private static func totals(
    of rooms: [Revision.Room], adding amount: String?, in currency: Currency
  ) -> [Price?] {
    let own = rooms.map { total(of: $0, in: currency) }
    let sum = own.reduce(0) { sum, total in sum + Money(total ?? 0) }
    // An amount of nothing beside rooms that cost something was left out, and is no gift.
    guard let whole = price(amount, in: currency), whole > 0 else { return own }
    let shares = Price(clamping: Money(whole) - sum).spread(over: rooms.count)
    return zip(own, shares).map { total, share in (total ?? 0) + share }
  }

  private static func price(_ text: String?, in currency: Currency) -> Price? {
    guard let text, let units = ExactDecimal(text)?.scaled(toDecimals: currency.digits).units else {
      return nil
    }
    return (0...Money(Limits.amount)).contains(units) ? Price(units) : nil
  }

  /// The room's amount or, failing that, the sum of its nights.
  private static func total(of room: Revision.Room, in currency: Currency) -> Price? {
    if let amount = price(room.amount, in: currency) { return amount }
    let nights = (room.days ?? [:]).values.compactMap { price($0.wrappedValue, in: currency) }
    guard !nights.isEmpty else { return nil }
    return nights.reduce(0) { sum, night in min(sum + night, Limits.amount) }
  }
}

extension Revision {
  fileprivate var guest: Guest {
    let name = [customer?.name, customer?.surname].compactMap(\.self).joined(separator: " ")
    var guest = Guest(
      name: name.isEmpty ? nil : name, email: customer?.mail, phone: customer?.phone)
    guest.country = customer?.country.flatMap(Country.code)
    return guest
  }

  /// The number that the guest knows the booking by, and the count of children with no age, which a
  /// party cannot store.
  fileprivate var note: String? {
    var sentences: [String] = []
    if let otaReservationCode {
      sentences.append("\(otaName ?? "Channel") reservation \(otaReservationCode).")
    }
    let ageless = (rooms ?? []).compactMap(\.occupancy).map(\.childrenWithoutAge).reduce(0, +)
    if ageless > 0 {
      sentences.append("With \(counted(ageless, "child", plural: "children")) of unstated age.")
    }
    return sentences.isEmpty ? nil : sentences.joined(separator: " ")
  }
}

extension Revision.Occupancy {
  private var statedAges: [Int] { (ages ?? []).filter(Limits.childAges.contains) }

  private static func count(_ number: Int?) -> Int {
    (number ?? 0).clamped(to: 0...Limits.childrenInParty)
  }

  /// An infant whose age is not among the stated ones counts as under one year old.
  fileprivate var childAges: [Int] {
    let infantsWithAge = max(0, statedAges.count - Self.count(children))
    let otherInfants = max(0, Self.count(infants) - infantsWithAge)
    return Array(
      (statedAges + repeatElement(0, count: otherInfants)).prefix(Limits.childrenInParty))
  }

  fileprivate var childrenWithoutAge: Int { max(0, Self.count(children) - statedAges.count) }
}
