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
    let values = try statuses.compactMap(Self.closure) + lengths.flatMap(Self.lengths)
    guard !values.isEmpty || !statuses.isEmpty else { return }
    // A restriction that names no room type, or no plan, is for all of them.
    let room = control.room ?? intake.options.room?.text ?? "*"
    let target = try intake.products(room: room, plan: control.plan ?? "*", of: property)
    guard
      control.unit == nil
        || target.products.allSatisfy({ property.settings.rooms[$0.room].count == 1 })
    else {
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
    switch try status.required("Status", { status[$0] }) {
    case "Open": return (field, 0)
    case "Close", "Closed": return (field, 1)
    case "ClosedOnArrival" where field != .closedToDeparture: return (.closedToArrival, 1)
    default: throw status.notUnderstood("Status")
    }
  }

  private static func lengths(_ list: Element) throws -> [(Field, Int64?)] {
    try list.expect(["ArrivalDateBased", "FixedPatternLength"], children: ["LengthOfStay"])
    let isOnArrival = try list.flag("ArrivalDateBased") ?? true
    let minimum: Field = isOnArrival ? .minStayArrival : .minStayThrough
    let maximum: Field = isOnArrival ? .maxStayArrival : .maxStayThrough
    let set: [String: Field] = [
      "SetMinLOS": minimum, "MinLOS": minimum, "SetMaxLOS": maximum, "MaxLOS": maximum,
      "SetForwardMinStay": .minStayThrough, "SetForwardMaxStay": .maxStayThrough,
    ]
    var values: [(Field, Int64?)] = []
    var isOpenByLength: [Int64: Bool] = [:]
    for length in list.all("LengthOfStay") {
      let type = try length.required("MinMaxMessageType") { length[$0] }
      if type == "FullPatternLOS" {
        guard isOnArrival else { throw list.notUnderstood("ArrivalDateBased") }
        isOpenByLength.merge(try pattern(length)) { _, later in later }
        continue
      }
      try length.expect(["MinMaxMessageType", "Time"], fixed: ["TimeUnit": ["Day"]])
      if let field = set[type] {
        // A maximum with no time is how some senders lift it.
        let isMaximum = field == .maxStayArrival || field == .maxStayThrough
        values.append(
          (field, try isMaximum ? length.number("Time") : length.required("Time", length.number)))
      } else if type.hasPrefix("Remove"), let field = set["Set" + type.dropFirst("Remove".count)] {
        values.append((field, nil))
      } else {
        throw length.notUnderstood("MinMaxMessageType")
      }
    }
    guard !isOpenByLength.isEmpty else { return values }
    let count = Int64(isOpenByLength.count)
    guard (1...count).allSatisfy({ isOpenByLength[$0] != nil }) else {
      throw Fault(
        "A FullPatternLOS must give every length from 1 up to its last.", line: list.tag.line)
    }
    // The last length that is given holds for all longer stays.
    let open = Stay.allowedNights.filter { isOpenByLength[min(Int64($0), count)] == true }
    let allowed = open.reduce(StayLengths.none) { lengths, nights in
      lengths | StayLengths(from: nights, through: nights)
    }
    return values + [(.stayLengths, allowed.stored)]
  }

  /// Whether each length is open, from a row of letters or from an element for one length.
  private static func pattern(_ length: Element) throws -> [(Int64, Bool)] {
    try length.expect(
      ["MinMaxMessageType", "Time", "OpenStatusIndicator"], fixed: ["TimeUnit": ["Day"]],
      children: ["LOS_Pattern"])
    guard let pattern = length.all("LOS_Pattern").last else {
      return [
        (
          try length.required("Time", length.number),
          try length.required("OpenStatusIndicator", length.flag)
        )
      ]
    }
    try pattern.expect(["FullPatternLOS"])
    let letters = try pattern.required("FullPatternLOS") { pattern[$0] }.uppercased()
    guard letters.allSatisfy({ $0 == "Y" || $0 == "N" }) else {
      throw pattern.fault("Write Y or N for each length.", in: "FullPatternLOS")
    }
    return zip(1..., letters.prefix(Stay.maxNights)).map { ($0, $1 == "Y") }
  }
}
