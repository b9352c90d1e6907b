import Sheets
import VacancyDomain

extension OpenTravelReader {
  /// Reads an `AvailStatusMessage`. An empty one is how a CompleteSet says that nothing is free.
  func readAvailability(_ message: Element, of property: NamedProperty) throws {
    try message.expect(
      ["BookingLimit", "LocatorID", "RPH", "Override"],
      fixed: ["BookingLimitMessageType": ["SetLimit"], "BookingThreshold": ["0"]],
      children: ["StatusApplicationControl", "LengthsOfStay", "RestrictionStatus", "UniqueID"])
    let limit = try message.number("BookingLimit")
    guard limit != nil || !message.children.isEmpty else { return }
    let control = try Control(of: message)
    let dates = try control.element.dates()
    if let limit { try setCounts(left: limit, outOfOrder: nil, control, of: property, on: dates) }

    let statuses = message.all("RestrictionStatus")
    let lengths = message.all("LengthsOfStay")
    let values = try statuses.compactMap(Self.closure) + lengths.flatMap(LengthsOfStay.values)
    guard !values.isEmpty || !statuses.isEmpty else { return }
    // A restriction that names no room type, or no plan, is for all of them.
    let room = control.room ?? intake.options.room?.text ?? "*"
    let target = try intake.products(room: room, plan: control.plan ?? "*", of: property)
    let rooms = target.products.map { property.settings.rooms[$0.room] }
    guard control.unit == nil || rooms.allSatisfy({ $0.count == 1 }) else {
      throw control.element.fault(
        "A restriction holds for a whole room type, not for one room.", in: "InvCode")
    }
    for (field, value) in values { try intake.set(field, to: value, of: target, on: dates) }
    for status in statuses { try readBookingOffsets(of: status, for: target, on: dates) }
  }

  /// `nil` for one that only gives booking offsets.
  private static func closure(_ status: Element) throws -> (Field, Int64?)? {
    try status.expect(
      ["Restriction", "Status"] + Element.bookingOffsets,
      fixed: ["SellThroughOpenIndicator": ["0", "false"]])
    let fields: [String: Field] = [
      "Master": .stopSell, "Arrival": .closedToArrival, "Departure": .closedToDeparture,
    ]
    guard let field = fields[status["Restriction"] ?? "Master"] else {
      throw status.notUnderstood("Restriction")
    }
    if status["Status"] == nil, Element.bookingOffsets.contains(where: { status[$0] != nil }) {
      return nil
    }
    switch try status.required("Status") {
    case "Open": return (field, 0)
    case "Close", "Closed": return (field, 1)
    case "ClosedOnArrival" where field != .closedToDeparture: return (.closedToArrival, 1)
    default: throw status.notUnderstood("Status")
    }
  }

}
