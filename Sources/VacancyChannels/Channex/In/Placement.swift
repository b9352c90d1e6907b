import VacancyDomain

/// A revision in the property's own terms.
///
/// As much is placed as can be, because a room that is sold but not taken here could be sold again.
struct Placement: Sendable {
  private static let maxSourceLength = 64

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
    let currency = revision.currency?.uppercased() ?? property.currency.code
    let isOurCurrency = currency == property.currency.code

    var rooms: [BookingFacts.Room] = []
    for room in isCancelled ? stated : standing {
      guard var placed = place(room, settings: settings, property: property) else { continue }
      placed.total = isOurCurrency ? Self.total(of: room, in: property.currency) : 0
      rooms.append(placed)
    }
    if isCancelled {
      // A cancellation frees whatever was placed, so it needs no room of its own.
      if rooms.count < stated.count { rooms = [] }
      obstacles = []
    } else if stated.isEmpty {
      obstacles.append("it has no rooms that can be read")
    } else if !isOurCurrency {
      remarks.append("it is in \(currency.excerpt), so its total is stored as 0")
    }
    guard isCancelled || !rooms.isEmpty else { return }

    var facts = BookingFacts(reference: reference, rooms: rooms)
    facts.status = isCancelled ? .cancelled : nil
    facts.source = revision.otaName.map { name in
      String(String.UnicodeScalarView(name.unicodeScalars.prefix(Self.maxSourceLength)))
    }
    facts.guest = revision.guest
    facts.noteIfNone = revision.note
    self.facts = facts
  }

  private mutating func place(_ room: Revision.Room, settings: ChannexSettings, property: Property)
    -> BookingFacts.Room?
  {
    let ratePlan = settings.ratePlan(withID: room.ratePlanId) ?? settings.ratePlan(withID: room.meta?.parentRatePlanId)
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
    if let ratePlan, let product = try? property.product(room: code, plan: ratePlan.plan, for: .admin) {
      placed.plan = property.plans[product.plan].code
    } else {
      obstacles.append(Self.unmapped("rate plan", id: room.ratePlanId, key: "products"))
    }
    placed.adults = room.occupancy?.adults?.clamped(to: 1...Limits.guestsInRoom)
    placed.childAges = room.occupancy?.childAges
    return placed
  }

  private static func unmapped(_ thing: String, id: String?, key: String) -> String {
    guard let id else { return "Channex has no \(thing) mapped for it" }
    return "the \(thing) \(id.excerpt) stands for nothing in \(key)"
  }

  /// The room's amount or, failing that, the sum of its nights.
  private static func total(of room: Revision.Room, in currency: Currency) -> Price? {
    func price(_ text: String?) -> Price? {
      guard let text, let units = ExactDecimal(text)?.scaled(toDecimals: currency.digits).units else { return nil }
      return (0...Money(Limits.amount)).contains(units) ? Price(units) : nil
    }
    if let amount = price(room.amount) { return amount }
    let nights = (room.days ?? [:]).values.compactMap { price($0.wrappedValue) }
    guard !nights.isEmpty else { return nil }
    return nights.reduce(0) { sum, night in min(sum + night, Limits.amount) }
  }
}

extension Revision {
  fileprivate var guest: Guest {
    let name = [customer?.name, customer?.surname].compactMap(\.self).joined(separator: " ")
    return Guest(name: name.isEmpty ? nil : name, email: customer?.mail, phone: customer?.phone)
  }

  /// The number that the guest knows the booking by, and the count of children with no age, which a party cannot store.
  fileprivate var note: String? {
    var sentences: [String] = []
    if let otaReservationCode { sentences.append("\(otaName ?? "Channel") reservation \(otaReservationCode).") }
    let ageless = (rooms ?? []).compactMap(\.occupancy).map(\.childrenWithoutAge).reduce(0, +)
    if ageless > 0 { sentences.append("With \(counted(ageless, "child", plural: "children")) of unstated age.") }
    return sentences.isEmpty ? nil : sentences.joined(separator: " ")
  }
}

extension Revision.Occupancy {
  private var statedAges: [Int] { (ages ?? []).filter(Limits.childAges.contains) }

  private static func count(_ number: Int?) -> Int { (number ?? 0).clamped(to: 0...Limits.childrenInParty) }

  /// An infant whose age is not among the stated ones counts as under one year old.
  fileprivate var childAges: [Int] {
    let infantsWithAge = max(0, statedAges.count - Self.count(children))
    let otherInfants = max(0, Self.count(infants) - infantsWithAge)
    return Array((statedAges + repeatElement(0, count: otherInfants)).prefix(Limits.childrenInParty))
  }

  fileprivate var childrenWithoutAge: Int { max(0, Self.count(children) - statedAges.count) }
}
