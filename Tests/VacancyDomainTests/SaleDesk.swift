import Testing

@testable import VacancyDomain

/// Sells a `Shopfront`'s rooms, and counts those that it has sold. Days are of 2027, as `MM-DD`.
struct SaleDesk {
  var shop = Shopfront()
  var now = Instant("2027-01-04T09:00:00Z")!
  var clerk = Clerk(.desk)
  private var sold: [Booking] = []

  var property: Property { shop.property }
  var clocks: BookingClocks { BookingClocks(rules: now, real: now) }

  static func room(
    _ code: String = "DBL", plan: String = "BAR", adults: Int = 2, price: String? = nil
  ) -> RoomOrder {
    var order = RoomOrder(room: Code(code)!, plan: Code(plan)!, party: Party(adults: adults))
    order.agreedPrices = price.map { .everyNight(ExactDecimal($0)!) }
    return order
  }

  static func room(with extra: String, count: Int = 1) -> RoomOrder {
    var order = room()
    order.extras = [ChosenExtra(code: extra, count: count)]
    return order
  }

  static func nights(_ checkIn: String, _ checkOut: String) -> Range<Day> {
    day("2027-" + checkIn)..<day("2027-" + checkOut)
  }

  /// Adds a room type that is sold under BAR. It has no loaded prices.
  mutating func addRoomType(_ code: String, _ change: (inout RoomType) -> Void = { _ in }) {
    var room = RoomType(code: Code(code)!, count: 1)
    change(&room)
    shop.lists.rooms.append(room)
    shop.lists.plans[0].rooms.append(room.code)
  }

  mutating func setClock(to time: String) { now = Instant("2027-\(time):00Z")! }

  @discardableResult
  mutating func book(
    _ checkIn: String, _ checkOut: String, _ rooms: [RoomOrder] = [room()], force: [String] = [],
    hold: Bool = false
  ) throws -> Booking {
    let nights = Self.nights(checkIn, checkOut)
    var options = DeskOptions()
    options.force = Overrules(force)
    var order = try Order(
      checkIn: nights.lowerBound, checkOut: nights.upperBound, rooms: rooms, desk: options)
    order.guest = Guest(name: "Guest One")
    order.isHold = hold
    order.clerk = clerk
    let id = String(sold.count)
    return try keep(
      try Booking(order, id: id, reference: id, in: grids(order.stay.days), at: clocks))
  }

  /// A booking of a double that another system sold.
  mutating func take(_ checkIn: String, _ checkOut: String, total: Price) throws -> Booking {
    var room = BookingFacts.Room(room: Code("DBL")!, nights: Self.nights(checkIn, checkOut))
    room.plan = Code("BAR")
    room.total = total
    let facts = BookingFacts(reference: "X", rooms: [room])
    return try keep(
      try #require(Booking(facts, id: String(sold.count), on: occasion(Clerk(.sheet)))))
  }

  func occasion(_ clerk: Clerk) -> Occasion { Occasion(by: clerk, at: property, clocks) }

  mutating func amend(_ booking: Booking, _ describe: (inout BookingChange) -> Void) throws
    -> Booking
  {
    var change = BookingChange()
    describe(&change)
    var booking = booking
    try booking.apply(change, on: occasion(clerk), grids: grids)
    return try keep(booking)
  }

  /// Applies what another system states of a booking.
  mutating func state(
    _ facts: BookingFacts, of booking: Booking, _ resolution: Resolution = .refuse
  ) throws -> Booking {
    let occasion = occasion(Clerk(facts.writer.isChannel ? .channel : .sheet))
    var booking = booking
    if let change = try booking.change(
      statedBy: facts, resolution: resolution, on: occasion, grids: grids)
    {
      try booking.apply(change, on: occasion, grids: grids)
    }
    return try keep(booking)
  }

  mutating func reinstate(_ booking: Booking, force: [String] = []) throws -> Booking {
    try amend(booking) { change in
      change.step = .reinstate
      change.desk.force = Overrules(force)
    }
  }

  mutating func take(_ step: BookingChange.Step, _ booking: Booking) throws -> Booking {
    try amend(booking) { $0.step = step }
  }

  mutating func checkIn(_ booking: Booking) throws -> Booking { try take(.checkIn, booking) }
  mutating func cancel(_ booking: Booking) throws -> Booking { try take(.cancel, booking) }

  /// The codes of the reasons for which something is refused, or none if it is not. The desk stays
  /// as it was.
  func reasons(against attempt: (inout SaleDesk) throws -> Booking) throws -> [String] {
    var desk = self
    do {
      _ = try attempt(&desk)
      return []
    } catch Refusal.unavailable(_, let reasons) {
      return reasons.map(\.code)
    }
  }

  private func grids(_ days: Range<Day>) -> Grids {
    var grids = shop.grids(for: days)
    grids.take(sold.flatMap(\.claims))
    return grids
  }

  /// Every booking that a test makes must also come back whole from its stored form.
  private mutating func keep(_ booking: Booking) throws -> Booking {
    var stored = try BookingFormat.unpack(
      BookingFormat.pack(booking), id: booking.id, reference: booking.reference,
      status: booking.status)
    stored.guest = booking.guest
    stored.expiresAt = booking.expiresAt
    #expect(stored == booking)

    if let index = sold.firstIndex(where: { $0.id == booking.id }) {
      sold[index] = booking
    } else {
      sold.append(booking)
    }
    return booking
  }
}
