/// The counts behind the rooms free of one type on one night.
package struct RoomStock: Hashable, Sendable {
  /// How `leave` treated a figure of rooms left.
  package enum Leaving: Sendable {
    case exact
    /// Leaving that many would have taken more rooms than the type has, so fewer are left.
    case capped
    /// The figure alone is above what the type had, so the hotel is taken to have more rooms.
    case aboveCount
  }

  package var rooms: Int
  package var outOfOrder = 0
  package var overbooking = 0
  package var booked = 0
  package var held = 0
  package var blocked = 0
  /// Kept empty after stays that have ended.
  package var turnover = 0
  /// Taken as parts of other room types.
  package var shared = 0
  /// The part of `shared` that bookings and blocks take.
  fileprivate var sharedByGuests = 0
  /// For a room type that is made of others: its rooms that cannot be given because other types'
  /// bookings and blocks have taken its parts.
  fileprivate(set) var lostWithParts = 0
  /// What is left of its allotments, and of those of its wholes. It is 0 unless a day was given.
  package var allotted = 0
  /// For a room type that is made of others: its rooms free, which those of its parts bound too.
  fileprivate var freeAsWhole: Int?

  package init(rooms: Int) { self.rooms = rooms }

  /// How many can be given, taken or not.
  package var capacity: Int { rooms - outOfOrder + overbooking }

  /// The rooms that were taken under this type's own name.
  var takenDirectly: Int { booked + held + blocked + turnover }
  var taken: Int { takenDirectly + shared }

  /// The rooms that bookings and blocks take, also through its wholes or its parts. Holds, turnover
  /// and what is left of an allotment take none here.
  package var occupied: Int { booked + blocked + sharedByGuests + lostWithParts }

  /// Below zero on a night that is oversold. The parts of a whole have their own.
  package var balance: Int { capacity - taken }
  /// Below zero where allotments have more left than there are rooms.
  package var unallotted: Int { balance - allotted }
  /// For general sale.
  package var free: Int { freeAsWhole ?? max(0, unallotted) }

  /// How many more rooms are taken than can be given.
  package var oversold: Int { min(taken, max(0, -balance)) }

  /// The rooms free of a type: the least of its own balance and what each of its parts' would make.
  static func free(
    of room: Int, madeOf parts: [(room: Int, count: Int)], balanceOf balance: (Int) -> Int
  ) -> Int {
    var free = balance(room)
    for part in parts { free = min(free, balance(part.room) / part.count) }
    return max(0, free)
  }

  /// Sets `rooms` so that this many are free, holds aside. What would take it below 0 comes off
  /// `overbooking`.
  ///
  /// A figure may be older than the latest booking. So it raises `rooms` no higher than the type's
  /// `count` or the night's own `rooms`, unless the figure alone is higher.
  @discardableResult
  package mutating func leave(_ roomsLeft: Int, count: Int = .max) -> Leaving {
    let wanted = roomsLeft + outOfOrder + taken - held + allotted
    overbooking = min(overbooking, wanted)
    let ceiling = max(count, rooms)
    rooms = wanted - overbooking
    guard rooms > ceiling else { return .exact }
    if roomsLeft > ceiling { return .aboveCount }
    rooms = ceiling
    return .capped
  }
}

extension StoredMonths {
  /// The stock of each room type, in the property's order, on each night of a month.
  /// Allotments count only with `today`, which tells those that have been released.
  package func stock(of property: Property, in month: Month, today: Day? = nil) -> [[RoomStock]] {
    var stock = ownStock(of: property, in: month)
    if let today { addAllotments(to: &stock, at: property, in: month, today: today) }
    let everyType = stock.indices.map { (room: $0, parts: property.parts(of: $0)) }
    let wholes = everyType.filter { !$0.parts.isEmpty }
    let days = 0..<month.dayCount
    for (whole, parts) in wholes {
      for part in parts {
        for day in days {
          let ofWhole = stock[whole][day]
          stock[part.room][day].shared += part.count * ofWhole.takenDirectly
          stock[part.room][day].sharedByGuests += part.count * ofWhole.occupied
          stock[part.room][day].allotted += part.count * ofWhole.allotted
        }
      }
    }
    for (whole, parts) in wholes {
      for day in days {
        let free = RoomStock.free(of: whole, madeOf: parts) { stock[$0][day].unallotted }
        stock[whole][day].freeAsWhole = free
        let ifEmpty = RoomStock.free(of: whole, madeOf: parts) { stock[$0][day].capacity }
        let unoccupied = RoomStock.free(of: whole, madeOf: parts) {
          stock[$0][day].capacity - stock[$0][day].occupied
        }
        let own = stock[whole][day].occupied
        stock[whole][day].lostWithParts = max(0, ifEmpty - unoccupied - own)
      }
    }
    return stock
  }

  /// How many of an extra are booked or held on each night of a month.
  func taken(ofExtra code: Code, in month: Month) -> [Int] {
    guard let sold = sold[month]?[RoomsSold.stockKey(ofExtra: code)] else {
      return Array(repeating: 0, count: month.dayCount)
    }
    return zip(sold.booked, sold.held).map(+)
  }

  private func addAllotments(
    to stock: inout [[RoomStock]], at property: Property, in month: Month, today: Day
  ) {
    for held in allotments(at: property, in: month) {
      for allotment in held.nights {
        stock[held.product.room][allotment.night.indexInMonth].allotted += allotment.left(on: today)
      }
    }
  }

  /// Each room type's counts, before any share beds.
  private func ownStock(of property: Property, in month: Month) -> [[RoomStock]] {
    let days = 0..<month.dayCount
    var stock = property.rooms.map {
      Array(repeating: RoomStock(rooms: $0.count), count: days.count)
    }
    for (series, page) in pages[month] ?? [:] where series.isInventory {
      guard let room = property.roomIndex(key: series.room) else { continue }
      for day in days {
        if let rooms = page[.rooms, day] { stock[room][day].rooms = Int(rooms) }
        stock[room][day].outOfOrder += Int(page[.outOfOrder, day] ?? 0)
        stock[room][day].overbooking += Int(page[.overbooking, day] ?? 0)
        stock[room][day].blocked += Int(page[.blocked, day] ?? 0)
      }
    }
    for (key, sold) in sold[month] ?? [:] {
      guard let room = property.roomIndex(key: key) else { continue }
      let turnoverNights = property.rooms[room].turnoverNights
      for day in days {
        stock[room][day].booked = sold.booked[day]
        stock[room][day].held = sold.held[day]
        if turnoverNights > 0 {
          stock[room][day].turnover = sold.inTurnover(on: day, nights: turnoverNights)
        }
      }
    }
    return stock
  }
}

extension Property {
  func roomIndex(key: String) -> Int? { rooms.indices.first { rooms[$0].code.key == key } }
}
