/// How grids are stored. The version is part of their key, so that two releases can run side by side.
package enum GridFormat {
  /// Rises with any change to the bytes below, or to the rules that fill them.
  package static let version = 1
}

extension RoomGrid {
  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(days: counts)
    return packer.bytes
  }

  package convenience init(packed: [UInt8], of property: Property) throws {
    var unpacker = Unpacker(packed)
    self.init(roomCount: property.rooms.count, counts: try unpacker.days())
    guard counts.count == Month.maxDays * roomCount else { throw CorruptData() }
  }
}

extension RateGrid {
  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(slots.count)
    for slot in slots {
      packer.put(slot.row)
      packer.put(slot.firstColumn)
      packer.put(slot.columnCount)
    }
    packer.put(days: lengths)
    packer.put(days: restrictionIndices)
    packer.put(distinctRestrictions.count)
    for restrictions in distinctRestrictions { restrictions.pack(into: &packer) }
    packer.put(guestsOfColumn.count)
    for guests in guestsOfColumn { packer.put(guests) }
    packer.put(days: prices)
    packer.put(labels.count)
    for label in labels { packer.put(label) }
    return packer.bytes
  }

  package convenience init(packed: [UInt8], of property: Property) throws {
    var unpacker = Unpacker(packed)
    let slots = try unpacker.list { unpacker in
      try Slot(row: unpacker.number(), firstColumn: unpacker.number(), columnCount: unpacker.number())
    }
    let lengths: [UInt32] = try unpacker.days()
    let restrictionIndices: [UInt16] = try unpacker.days()
    let distinctRestrictions = try unpacker.list(Restrictions.init(from:))
    let guestsOfColumn: [UInt8] = try unpacker.list { try $0.number() }
    let prices: [Price] = try unpacker.days()
    let labels = try unpacker.list { try $0.text() }
    self.init(
      slots: slots, lengths: lengths, restrictionIndices: restrictionIndices,
      distinctRestrictions: distinctRestrictions, guestsOfColumn: guestsOfColumn, prices: prices, labels: labels)
    guard slots.count == property.products.count, tablesAgree else { throw CorruptData() }
  }

  /// Whether every index in its tables is within bounds, so that no read can trap.
  private var tablesAgree: Bool {
    let columnCount = guestsOfColumn.count
    guard restrictionIndices.count == lengths.count, prices.count == Month.maxDays * columnCount else { return false }
    guard labels.isEmpty || labels.count == Month.maxDays else { return false }
    let slotsFit = slots.allSatisfy { slot in
      slot.row < rowCount && Int(slot.firstColumn) + Int(slot.columnCount) <= columnCount
    }
    return slotsFit && restrictionIndices.allSatisfy { $0 < distinctRestrictions.count }
      && prices.allSatisfy { $0 <= Limits.amount }
  }
}

extension Restrictions {
  fileprivate func pack(into packer: inout Packer) {
    packer.put((stopSell ? 1 : 0) | (closedToArrival ? 2 : 0) | (closedToDeparture ? 4 : 0))
    packer.put(minStayArrival)
    packer.put(minStayThrough)
    packer.put(maxStayArrival)
    packer.put(maxStayThrough)
    packer.put(stayLengths.stored)
  }

  fileprivate init(from unpacker: inout Unpacker) throws {
    let closures: Int = try unpacker.number()
    stopSell = closures & 1 != 0
    closedToArrival = closures & 2 != 0
    closedToDeparture = closures & 4 != 0
    minStayArrival = try unpacker.number()
    minStayThrough = try unpacker.number()
    maxStayArrival = try unpacker.number()
    maxStayThrough = try unpacker.number()
    stayLengths = StayLengths(stored: try unpacker.number())
  }
}
