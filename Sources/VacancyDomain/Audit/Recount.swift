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
      var rooms = wanted.sold[had.month]?[had.room] ?? RoomsSold(room: had.room, month: had.month)
      rooms.booked = zip(rooms.booked, had.booked).map(&-)
      rooms.held = zip(rooms.held, had.held).map(&-)
      wanted.insert(rooms)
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
    for rooms in corrections.rooms.sorted(by: { ($0.room, $0.month) < ($1.room, $1.month) }) {
      let room = property.rooms.first { $0.code.key == rooms.room }?.code.text ?? rooms.room
      for (state, missing) in [("booked", rooms.booked), ("held", rooms.held)] {
        for (night, count) in zip(rooms.month.days, missing) where count != 0 {
          let message =
            "The count of rooms \(state) has drifted: it is \(count.magnitude) too \(count > 0 ? "low" : "high")."
          add(Finding(.drift, room: room, message, remedy: remedy), on: [night])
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
