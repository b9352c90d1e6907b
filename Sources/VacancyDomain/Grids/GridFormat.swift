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
    for day in distinctRestrictions {
      packer.put((day.stopSell ? 1 : 0) | (day.closedToArrival ? 2 : 0) | (day.closedToDeparture ? 4 : 0))
      packer.put(day.minStayArrival)
      packer.put(day.minStayThrough)
      packer.put(day.maxStayArrival)
      packer.put(day.maxStayThrough)
      packer.put(day.stayLengths.stored)
    }
    packer.put(guestsOfColumn.count)
    for guests in guestsOfColumn { packer.put(guests) }
    packer.put(days: prices)
    packer.put(labels.count)
    for label in labels { packer.put(label) }
    return packer.bytes
  }

  package convenience init(packed: [UInt8], of property: Property) throws {
    var unpacker = Unpacker(packed)
    self.init(
      slots: try unpacker.list { try Slot(row: $0.number(), firstColumn: $0.number(), columnCount: $0.number()) },
      lengths: try unpacker.days(), restrictionIndices: try unpacker.days(),
      distinctRestrictions: try unpacker.list { unpacker in
        let closures: Int = try unpacker.number()
        return try Restrictions(
          stopSell: closures & 1 != 0, closedToArrival: closures & 2 != 0, closedToDeparture: closures & 4 != 0,
          minStayArrival: unpacker.number(), minStayThrough: unpacker.number(), maxStayArrival: unpacker.number(),
          maxStayThrough: unpacker.number(), stayLengths: StayLengths(stored: unpacker.number()))
      },
      guestsOfColumn: try unpacker.list { try $0.number() }, prices: try unpacker.days(),
      labels: try unpacker.list { try $0.text() })
    guard slots.count == property.products.count, restrictionIndices.count == lengths.count,
      prices.count == Month.maxDays * guestsOfColumn.count, labels.isEmpty || labels.count == Month.maxDays,
      slots.allSatisfy({ $0.row < rowCount && Int($0.firstColumn) + Int($0.columnCount) <= guestsOfColumn.count }),
      restrictionIndices.allSatisfy({ $0 < distinctRestrictions.count }), prices.allSatisfy({ $0 <= Limits.amount })
    else { throw CorruptData() }
  }
}
