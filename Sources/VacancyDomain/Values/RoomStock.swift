/// The counts behind the rooms free of one type on one night.
package struct RoomStock: Hashable, Sendable {
  package var rooms: Int
  package var outOfOrder = 0
  package var overbooking = 0
  package var booked = 0
  package var held = 0
  package var blocked = 0

  package init(rooms: Int) { self.rooms = rooms }

  /// How many can be given, taken or not.
  var capacity: Int { rooms - outOfOrder + overbooking }

  /// Below zero on a night that is oversold.
  package var balance: Int { capacity - booked - held - blocked }
  package var free: Int { max(0, balance) }

  /// How many more rooms are taken than can be given.
  package var oversold: Int { min(booked + held + blocked, max(0, -balance)) }

  /// Sets `rooms` so that this many are free, holds aside. What would take it below 0 comes off `overbooking`.
  package mutating func leave(_ roomsLeft: Int) {
    let capacity = roomsLeft + outOfOrder + booked + blocked
    overbooking = min(overbooking, capacity)
    rooms = capacity - overbooking
  }
}

extension StoredMonths {
  /// The stock of each room type, in the property's order, on each night of a month.
  package func stock(of property: Property, in month: Month) -> [[RoomStock]] {
    let days = 0..<month.dayCount
    var stock = property.rooms.map { Array(repeating: RoomStock(rooms: $0.count), count: days.count) }
    let index = { (key: String) in property.rooms.firstIndex { $0.code.key == key } }
    for (series, page) in pages[month] ?? [:] where series.isInventory {
      guard let room = index(series.room) else { continue }
      for day in days {
        if let rooms = page[.rooms, day] { stock[room][day].rooms = Int(rooms) }
        stock[room][day].outOfOrder += Int(page[.outOfOrder, day] ?? 0)
        stock[room][day].overbooking += Int(page[.overbooking, day] ?? 0)
        stock[room][day].blocked += Int(page[.blocked, day] ?? 0)
      }
    }
    for (key, sold) in sold[month] ?? [:] {
      guard let room = index(key) else { continue }
      for day in days {
        stock[room][day].booked = sold.booked[day]
        stock[room][day].held = sold.held[day]
      }
    }
    return stock
  }
}
