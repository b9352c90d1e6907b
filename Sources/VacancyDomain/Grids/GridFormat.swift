/// How grids are stored. The version is part of their key, so that two releases can run side by
/// side.
package enum GridFormat {
  /// Rises with any change to the bytes below, or to the rules that fill them.
  package static let version = 3
}

extension RoomGrid {
  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(roomCount)
    counts.pack(into: &packer)
    AllotmentGrid.pack(allotments, into: &packer)
    return packer.bytes
  }

  package convenience init(packed: [UInt8], of property: Property) throws {
    var unpacker = Unpacker(packed)
    let roomCount: Int = try unpacker.number()
    guard roomCount == property.rooms.count else { throw CorruptData() }
    let counts = try PackedNumbers(
      from: &unpacker, count: roomCount * Month.maxDays, limit: Int64(Int32.max))
    let allotments = try AllotmentGrid.unpack(from: &unpacker, of: property)
    self.init(roomCount: roomCount, counts: counts, allotments: allotments)
  }
}

extension RateGrid {
  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(slots) { packer, slot in
      packer.put(slot.row)
      packer.put(slot.firstColumn)
      packer.put(slot.columnCount)
    }
    packer.put(guestsOfColumn) { packer, guests in packer.put(guests) }
    packer.put(closures) { packer, closed in
      packer.put(closed.stopSell.bits)
      packer.put(closed.toArrival.bits)
      packer.put(closed.toDeparture.bits)
    }
    packer.put(lengthRules) { packer, rule in rule.pack(into: &packer) }
    ruleIndices.pack(into: &packer)
    prices.pack(into: &packer)
    packer.put(labels) { packer, label in packer.put(label) }
    return packer.bytes
  }

  package convenience init(packed: [UInt8], of property: Property) throws {
    var unpacker = Unpacker(packed)
    let slots = try unpacker.list { unpacker in
      try Slot(
        row: unpacker.number(), firstColumn: unpacker.number(), columnCount: unpacker.number())
    }
    let guestsOfColumn: [UInt8] = try unpacker.list { try $0.number() }
    let closures = try unpacker.list { unpacker in
      try Closures(
        stopSell: DayMask(bits: unpacker.number()), toArrival: DayMask(bits: unpacker.number()),
        toDeparture: DayMask(bits: unpacker.number()))
    }
    let lengthRules = try unpacker.list(LengthRule.init(from:))
    let lastRule = Int64(lengthRules.count - 1)
    let ruleIndices = try PackedNumbers(
      from: &unpacker, count: closures.count * Month.maxDays, limit: lastRule)
    let prices = try PackedNumbers(
      from: &unpacker, count: guestsOfColumn.count * Month.maxDays, limit: Limits.amount)
    let labels = try unpacker.list { try $0.text() }
    self.init(
      slots: slots, guestsOfColumn: guestsOfColumn, closures: closures, lengthRules: lengthRules,
      ruleIndices: ruleIndices, prices: prices, labels: labels)
    guard slots.count == property.products.count, tablesAgree else { throw CorruptData() }
  }

  /// Whether every index in its tables is within bounds, so that no read can trap.
  private var tablesAgree: Bool {
    guard labels.isEmpty || labels.count == Month.maxDays else { return false }
    return slots.allSatisfy { slot in
      slot.row < closures.count && slot.columns.upperBound <= guestsOfColumn.count
    }
  }
}

extension RateGrid.LengthRule {
  fileprivate func pack(into packer: inout Packer) {
    packer.put(limits.minStayArrival)
    packer.put(limits.minStayThrough)
    packer.put(limits.maxStayArrival)
    packer.put(limits.maxStayThrough)
    packer.put(limits.stayLengths.stored)
    packer.put(allowed.stored)
  }

  fileprivate init(from unpacker: inout Unpacker) throws {
    var limits = Restrictions()
    limits.minStayArrival = try unpacker.number()
    limits.minStayThrough = try unpacker.number()
    limits.maxStayArrival = try unpacker.number()
    limits.maxStayThrough = try unpacker.number()
    limits.stayLengths = StayLengths(stored: try unpacker.number())
    self.init(limits: limits, allowed: StayLengths(stored: try unpacker.number()))
  }
}
