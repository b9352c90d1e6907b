import Sheets
import VacancyDomain

extension Intake {
  /// Checks bookings that come from a program against the limits that a sheet's cells are held to,
  /// and stages them. Of two with one reference, the later wins.
  func read(_ bookings: [BookingFacts], of property: NamedProperty) throws {
    for (index, stated) in bookings.enumerated() {
      try row(line: nil, path: "bookings[\(index)]") {
        var facts = stated
        try Self.checkDetails(of: facts)
        facts.rooms = try facts.rooms.map { try checked($0, against: property.settings) }
        try add(facts, to: property, isWhole: true)
      }
    }
  }

  private static func checkDetails(of facts: BookingFacts) throws {
    guard (1...ImportLimits.referenceLength).contains(facts.reference.unicodeScalars.count) else {
      throw Fault(
        "A reference must have from 1 to the limit of \(ImportLimits.referenceLength) characters.")
    }
    guard facts.rooms.count <= ImportLimits.rowsInBooking else {
      throw Fault("The booking is over the limit of 1,000 rooms.")
    }
    guard facts.status != .held, facts.status != .removed else {
      throw Fault("A booking from another system cannot be held or removed.")
    }
    let guest = facts.guest
    let texts = [facts.reference, facts.source, facts.note, guest.name, guest.email, guest.phone]
    for case let text? in texts {
      guard text.utf8.count <= SheetLimits.cellBytes, !text.utf8.contains(0) else {
        throw Fault("Each text must be within the limit of 64 KiB, with no NUL.")
      }
    }
  }

  /// The room with its codes as the settings spell them.
  private func checked(_ stated: BookingFacts.Room, against settings: Property) throws
    -> BookingFacts.Room
  {
    var room = stated
    room.room = settings.rooms[try settings.room(named: stated.room.text)].code
    room.plan = try stated.plan.map { settings.plans[try settings.plan(named: $0.text)].code }
    let checkIn = room.nights.lowerBound
    try count(nights: Dates(from: checkIn, to: max(checkIn, room.nights.upperBound - 1)).count)
    guard (1...Limits.count).contains(room.count), (0...Limits.count).contains(room.adults ?? 0)
    else {
      throw Self.largeCount
    }
    let ages = room.childAges ?? []
    guard ages.count <= 100, ages.allSatisfy(Limits.childAges.contains) else {
      throw Fault("A room may have up to 100 children, each aged from 0 to 17.")
    }
    if let total = room.total, total.magnitude > Limits.amount {
      throw Self.largeAmount(in: settings.currency)
    }
    return room
  }
}
