import VacancyDomain

/// The form in which a row waits in the spool. It is never stored, so it may change freely.
extension BookingRow {
  func pack(into packer: inout Packer) {
    for number in [isWhole ? 1 : 0, file, order, line] { packer.put(number) }
    packer.put(facts.reference)
    packer.put(facts.rooms.count)
    for room in facts.rooms { room.pack(into: &packer) }
    packer.put(optional: facts.status.flatMap(Booking.Status.allCases.firstIndex))
    let guest = facts.guest
    for text in [guest.name, guest.email, guest.phone, guest.note, facts.noteIfNone, facts.source] { packer.put(text) }
    packer.put(optional: facts.bookedOn?.number)
    packer.put(facts.leftOn == nil ? 0 : 1)
    packer.put(optional: facts.leftOn??.number)
  }

  init(from packed: inout Unpacker) throws {
    isWhole = try packed.number() as Int == 1
    file = try packed.number()
    order = try packed.number()
    line = try packed.number()
    facts = try BookingFacts(reference: packed.text() ?? "", rooms: packed.list(BookingFacts.Room.init(from:)))
    facts.status = try packed.optional().map { Booking.Status.allCases[$0] }
    facts.guest = try Guest(name: packed.text(), email: packed.text(), phone: packed.text(), note: packed.text())
    facts.noteIfNone = try packed.text()
    facts.source = try packed.text()
    facts.bookedOn = try packed.optional().map(Day.init(number:))
    let statesLeftOn = try packed.number() as Int == 1
    let leftOn = try packed.optional().map(Day.init(number:))
    if statesLeftOn { facts.leftOn = .some(leftOn) }
  }
}

extension BookingFacts.Room {
  fileprivate func pack(into packer: inout Packer) {
    packer.put(room.text)
    packer.put(nights.lowerBound.number)
    packer.put(nights.count)
    packer.put(plan?.text)
    packer.put(count)
    packer.put(optional: adults)
    packer.put(optional: total.map(Int.init))
    packer.put(optional: childAges?.count)
    for age in childAges ?? [] { packer.put(age) }
  }

  fileprivate init(from packed: inout Unpacker) throws {
    guard let room = try packed.text().flatMap({ Code($0) }) else { throw CorruptData() }
    let checkIn = Day(number: try packed.number())
    let length: Int = try packed.number()
    self.init(room: room, nights: checkIn..<checkIn + length)
    plan = try packed.text().flatMap { Code($0) }
    count = try packed.number()
    adults = try packed.optional()
    total = try packed.optional().map(Price.init)
    if let children = try packed.optional() { childAges = try (0..<children).map { _ in try packed.number() } }
  }
}

extension Packer {
  /// 0 is no number, an odd code a number from 0 up, and an even code a negative one.
  fileprivate mutating func put(optional number: Int?) {
    guard let number else { return put(0) }
    put(number < 0 ? -2 * number : 2 * number + 1)
  }
}

extension Unpacker {
  fileprivate mutating func optional() throws -> Int? {
    let code: Int = try number()
    guard code != 0 else { return nil }
    return code.isMultiple(of: 2) ? -code / 2 : code / 2
  }
}
