/// What was said of a booking at one time, field by field.
package struct Statement: Hashable, Sendable {
  /// Stored bookings and exports depend on the order of both lists of fields.
  package enum Detail: Int, CaseIterable, Sendable {
    case status, guestName, guestEmail, guestPhone, guestCountry, source, bookedOn, leftOn,
      cancelledOn

    static let personal: [Detail] = [.guestName, .guestEmail, .guestPhone]

    /// Its column in a sheet.
    var name: String {
      [
        "status", "guest_name", "guest_email", "guest_phone", "guest_country", "source",
        "booked_on", "left_on",
        "cancelled_on",
      ][rawValue]
    }

    var ofGuest: Guest.Detail? {
      switch self {
      case .guestName: .name
      case .guestEmail: .email
      case .guestPhone: .phone
      case .guestCountry: .country
      default: nil
      }
    }
  }

  package enum RoomField: Int, CaseIterable, Sendable {
    case room, plan, checkIn, checkOut, adults, childAges, childrenWithoutAge, count, total, unit

    var name: String {
      [
        "room", "plan", "check_in", "check_out", "adults", "child_ages", "children", "rooms",
        "total", "unit",
      ][rawValue]
    }
  }

  package struct Room: Hashable, Sendable {
    /// The `stayID` of the rooms that it stands for or, in our own export, the `id` of one.
    var id: Int
    var fields = Digests<RoomField>()
  }

  var details = Digests<Detail>()
  var rooms: [Room] = []

  init() {}

  /// For a booking whose first state is not known.
  package init(unknownOf booking: Booking) { rooms = booking.stays.map { Room(id: $0[0].stayID) } }

  init(describing booking: Booking) {
    details = Digests(describing: booking)
    rooms = booking.stays.map {
      Room(id: $0[0].stayID, fields: Digests(describing: $0, of: booking))
    }
  }

  init(_ facts: BookingFacts, roomIDs: [Int], in currency: Currency) {
    details = Digests(facts)
    rooms = zip(facts.singleRooms, roomIDs).map { Room(id: $1, fields: Digests($0, in: currency)) }
  }

  /// With what a later statement of the same rooms gives.
  func overlaid(with later: Statement) -> Statement {
    var result = self
    result.details = details.overlaid(with: later.details)
    result.rooms = zip(rooms, later.rooms).map {
      Room(id: $0.id, fields: $0.fields.overlaid(with: $1.fields))
    }
    return result
  }

  func runs(from checkIn: Day, to checkOut: Day) -> Bool {
    rooms.contains { $0.fields[.checkIn] == Digest(checkIn) }
      && rooms.contains { $0.fields[.checkOut] == Digest(checkOut) }
  }

  mutating func forgetGuest() {
    for detail in Detail.personal { details[detail] = nil }
  }
}

extension Digests<Statement.Detail> {
  init(_ facts: BookingFacts) {
    self.init()
    self[.status] = facts.impliedStatus.map { Digest(text: $0.rawValue) }
    self[.guestName] = facts.guest.name.map(Digest.init(text:))
    self[.guestEmail] = facts.guest.email.map(Digest.init(text:))
    self[.guestPhone] = facts.guest.phone.map(Digest.init(text:))
    self[.guestCountry] = facts.guest.country.map(Digest.init(text:))
    self[.source] = facts.statedSource.map { Digest(text: OutsideNumber.system(named: $0)) }
    self[.bookedOn] = facts.bookedOn.map { Digest($0) }
    self[.leftOn] = facts.leftOn.map { Digest($0) }
    self[.cancelledOn] = facts.cancelledOn.map { Digest($0) }
  }

  init(describing booking: Booking) {
    var facts = BookingFacts(reference: booking.reference, rooms: [])
    let guest = booking.guest
    facts.status = booking.status
    facts.guest = Guest(
      name: guest?.name ?? "", email: guest?.email ?? "", phone: guest?.phone ?? "")
    facts.guest.country = guest?.country ?? ""
    facts.source = booking.source
    facts.bookedOn = booking.bookedOn
    facts.leftOn = .some(booking.leftOn)
    self.init(facts)
    self[.cancelledOn] = Digest(booking.cancelledOn)
  }
}

extension Digests<Statement.RoomField> {
  init(_ room: BookingFacts.Room, in currency: Currency) {
    self.init()
    self[.room] = Digest(text: room.room.key)
    self[.plan] = room.plan.map { Digest(text: $0.key) }
    self[.checkIn] = Digest(room.nights.lowerBound)
    self[.checkOut] = Digest(room.nights.upperBound)
    self[.adults] = room.adults.map { Digest($0) }
    self[.childAges] = room.childAges.map(Digest.init(ages:))
    self[.childrenWithoutAge] = room.childrenWithoutAge.map { Digest($0) }
    self[.count] = Digest(room.count)
    self[.total] = room.total.map { Digest(total: Money($0), in: currency) }
    self[.unit] = room.unit.map(Digest.init(units:))
  }

  init(describing rooms: [BookedRoom], of booking: Booking) {
    let room = BookingFacts.Room(describing: rooms, of: booking)
    let currency = booking.currency
    self.init(room, in: currency)
    if room.plan == nil { self[.plan] = Digest(text: "") }
    if room.total == nil { self[.total] = Digest(total: nil, in: currency) }
  }
}

extension BookingFacts.Room {
  /// Takes the rooms of one stay, or just one. A guest who was moved is in the last.
  init(describing rooms: [BookedRoom], of booking: Booking) {
    let last = rooms[rooms.count - 1]
    self.init(room: last.room, nights: rooms.nights)
    plan = last.plan
    adults = last.party.adults
    childAges = last.party.childAges
    childrenWithoutAge = last.childrenWithoutAge
    count = last.count
    unit = booking.fixedUnitsText(of: rooms)
    if rooms.allSatisfy(\.isPriced) {
      total = Price(clamping: rooms.reduce(0) { $0 + $1.bill.total })
    }
  }

  func words(for field: Statement.RoomField, in currency: Currency) -> String {
    let words: String? =
      switch field {
      case .room: room.text
      case .plan: plan?.text
      case .checkIn: nights.lowerBound.description
      case .checkOut: nights.upperBound.description
      case .adults: adults.map(String.init)
      case .childAges:
        childAges?.isEmpty == false ? childAges?.map(String.init).joined(separator: " ") : nil
      case .childrenWithoutAge: childrenWithoutAge.map(String.init)
      case .count: String(count)
      case .total: total.map { "\(currency.format($0)) \(currency.code)" }
      case .unit: unit?.nonEmpty
      }
    return words ?? "none"
  }
}
