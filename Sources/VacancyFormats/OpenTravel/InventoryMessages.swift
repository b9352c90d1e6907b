import VacancyDomain

extension OpenTravelReader {
  /// Reads an `Inventory`. An empty one is how a CompleteSet says that nothing is free.
  func readInventory(_ message: Element, of property: NamedProperty) throws {
    try message.expect([], children: ["StatusApplicationControl", "InvCounts", "UniqueID"])
    guard !message.children.isEmpty else { return }
    let control = try Control(of: message, also: ["AllInvCode"])
    let dates = try control.element.dates()
    let counts = try Self.counts(in: message)
    if try control.element.flag("AllInvCode") == true {
      guard counts.isEmpty, control.room == nil else {
        throw control.element.notUnderstood("AllInvCode")
      }
      return try close(property, on: dates)
    }
    // A count that is left out is 0.
    let left = counts[.bookable] ?? counts[.tentative] ?? 0
    try setCounts(
      left: left, outOfOrder: counts[.outOfOrder] ?? 0, control, of: property, on: dates)
  }

  /// With no `outOfOrder`, the stored one stays.
  func setCounts(
    left: Int64, outOfOrder: Int64?, _ control: Control, of property: NamedProperty,
    on dates: Dates
  )
    throws
  {
    // The plans of a room type share its rooms, so a plan matters only as a way to tell the type.
    let target = try intake.rooms(
      control.room, plan: control.room == nil ? control.plan : nil, of: property)
    if let unit = control.unit {
      try intake.count(nights: dates.last - dates.first + 1)
      return try singleRooms.add(
        unit, of: target, left: left, outOfOrder: outOfOrder, on: dates, control: control.element)
    }
    try intake.setRoomsLeft(left, of: target, on: dates)
    if let outOfOrder {
      try intake.set(.outOfOrder, to: outOfOrder == 0 ? nil : outOfOrder, of: target, on: dates)
    } else if let plan = control.plan {
      try planLimits.add(left, plan: plan, of: target, on: dates, line: control.element.tag.line)
    }
  }

  private enum CountType: String {
    case bookable = "2"
    /// Some senders give what can be booked under this type. Beside type 2, it is passed over.
    case tentative = "3"
    case outOfOrder = "6"
    /// Free, but kept off the market. The count of those that are bookable already leaves them out.
    case withheld = "9"
  }

  private static func counts(in message: Element) throws -> [CountType: Int64] {
    var counts: [CountType: Int64] = [:]
    for list in message.all("InvCounts") {
      try list.expect([], children: ["InvCount"])
      for count in list.all("InvCount") {
        try count.expect(["CountType", "Count"])
        guard let type = CountType(rawValue: try count.required("CountType")) else {
          throw count.notUnderstood("CountType")
        }
        counts[type] = try count.required("Count", count.number)
      }
    }
    return counts
  }

  /// A closing season has no rooms at all, rather than none left, so that a cancellation puts none
  /// on sale.
  private func close(_ property: NamedProperty, on dates: Dates) throws {
    let all = try intake.rooms("*", of: property)
    try intake.setRoomsLeft(nil, of: all, on: dates)
    try intake.set(.rooms, to: 0, of: all, on: dates)
    try intake.set(.overbooking, to: nil, of: all, on: dates)
  }
}
