/// The rooms sold, counted again from the bookings themselves.
package struct Recount: Sendable {
  private let now: Instant
  private var asStored = SalesTally()
  /// Without the holds that have lapsed, which stay in the stored counts until they are released.
  private var standing = SalesTally()

  /// Takes the real time, which holds run on.
  package init(at now: Instant) { self.now = now }

  package mutating func count(_ booking: Booking) {
    asStored.replace(nil, with: booking)
    var booking = booking
    booking.lapse(at: now)
    standing.replace(nil, with: booking)
  }

  /// What must be added to the stored counts to make them agree with the bookings.
  package func corrections(to stored: StoredMonths) -> SalesTally {
    var wanted = StoredMonths(sold: asStored.rooms)
    for had in stored.sold.values.flatMap(\.values) {
      let counted = wanted.sold[had.month]?[had.room] ?? RoomsSold(room: had.room, month: had.month)
      wanted.insert(counted.adding(had, sign: -1))
    }
    return SalesTally(wanted.sold.values.flatMap(\.values))
  }

  /// The stored values, with the rooms that bookings take now in place of the stored counts.
  func applied(to stored: StoredMonths) -> StoredMonths {
    StoredMonths(pages: stored.pages.values.flatMap(\.values), sold: standing.rooms)
  }
}

extension Findings {
  mutating func addDrift(_ corrections: SalesTally, at property: Property) {
    let remedy = "Run `vacancy check \(property.code) --repair`, and find what wrote to the database past this program."
    let drifted = corrections.rooms.sorted { ($0.room, $0.month) < ($1.room, $1.month) }
    let withWrongNights = Set(drifted.filter { ($0.booked + $0.held).contains { $0 != 0 } }.map(\.room))
    for rooms in drifted {
      let room = property.roomIndex(key: rooms.room).map { property.rooms[$0].code.text } ?? rooms.room
      var counts = [("booked", rooms.month.days, rooms.booked), ("held", rooms.month.days, rooms.held)]
      // Departures go wrong along with nights, and are worth a line only on their own.
      if !withWrongNights.contains(rooms.room) { counts = [("leaving", rooms.leavingDays, rooms.leaving)] }
      for (state, days, missing) in counts {
        for (day, count) in zip(days, missing) where count != 0 {
          let error = "\(count.magnitude) too \(count > 0 ? "low" : "high")"
          let message = "The count of rooms \(state) has drifted: it is \(error)."
          add(Finding(.drift, room: room, message, remedy: remedy), on: [day])
        }
      }
    }
  }

  /// Past nights are included.
  mutating func addOversold(in records: StoredMonths, at property: Property) {
    let remedy = "Move or cancel a booking, or raise rooms or overbooking."
    for month in Set(records.sold.keys).union(records.pages.keys).sorted() {
      for (room, nights) in zip(property.rooms, records.stock(of: property, in: month)) {
        for (night, stock) in zip(month.days, nights) where stock.oversold > 0 {
          let message = "Oversold by \(counted(stock.oversold, "room"))."
          add(Finding(.oversold, room: room.code.text, message, remedy: remedy), on: [night])
        }
      }
    }
  }
}
