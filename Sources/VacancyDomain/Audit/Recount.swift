/// The rooms sold, counted again from the bookings themselves.
package struct Recount: Sendable {
  private let now: Instant
  private var asStored = SalesTally()
  /// They stay in the stored counts until they are released.
  private var lapsedHolds: [Booking] = []
  /// Where bookings and other systems disagree.
  private(set) var conflicts: [Finding] = []

  /// Takes the real time, which holds run on.
  package init(at now: Instant) { self.now = now }

  package mutating func count(_ booking: Booking) {
    asStored.replace(nil, with: booking)
    if booking.status == .held, booking.expiresAt ?? now <= now { lapsedHolds.append(booking) }
    conflicts += booking.conflictFindings
  }

  /// What must be added to the stored counts to make them agree with the bookings.
  package func corrections(to stored: StoredMonths) -> SalesTally {
    let counted = asStored.roomsAndPickUp.filter { sold in
      guard let holder = sold.holder else { return true }
      return stored.page(holder, in: sold.month)?.has(.allotment) == true
    }
    var wanted = StoredMonths(sold: counted)
    for had in stored.sold.values.flatMap(\.values) {
      let counted = wanted.sold[had.month]?[had.room] ?? RoomsSold(room: had.room, month: had.month)
      wanted.insert(counted.adding(had, sign: -1))
    }
    return SalesTally(wanted.sold.values.flatMap(\.values))
  }

  /// The stored values, with the rooms that bookings take now in place of the stored counts.
  func applied(to stored: StoredMonths) -> StoredMonths {
    let pages = stored.pages.values.flatMap(\.values)
    return StoredMonths(pages: pages, sold: asStored.roomsAndPickUp).releasing(lapsedHolds)
  }
}

extension Findings {
  mutating func addDrift(_ corrections: SalesTally, at property: Property) {
    let remedy: Message =
      """
      Run `vacancy check \(property.code) --repair`, and find what wrote to the database past \
      this program.
      """
    let drifted = corrections.roomsAndPickUp.sorted { ($0.room, $0.month) < ($1.room, $1.month) }
    let withWrongNights = Set(
      drifted.filter { ($0.booked + $0.held).contains { $0 != 0 } }.map(\.room))
    for rooms in drifted {
      let room =
        property.roomIndex(key: rooms.room).map { property.rooms[$0].code.text } ?? rooms.room
      var counts = [
        ("booked", rooms.month.days, rooms.booked), ("held", rooms.month.days, rooms.held),
      ]
      // Departures go wrong along with nights, and are worth a line only on their own.
      if !withWrongNights.contains(rooms.room) {
        counts = [("leaving", rooms.leavingDays, rooms.leaving)]
      }
      for (state, days, missing) in counts {
        for (day, count) in zip(days, missing) where count != 0 {
          let error = "\(count.magnitude) too \(count > 0 ? "low" : "high")"
          let message: Message = "The count of rooms \(state) has drifted: it is \(error)."
          add(Finding(.drift, room: room, message, remedy: remedy), on: [day])
        }
      }
    }
  }

  /// Each night is judged by the room types that the property had then.
  mutating func addOversold(in records: StoredMonths, history: RoomHistory, from first: Day? = nil)
  {
    let remedy: Message = "Move or cancel a booking, or raise rooms or overbooking."
    for month in Set(records.sold.keys).union(records.pages.keys).sorted() {
      for span in history.spans(within: month.days) {
        for (room, stock) in zip(span.layout.rooms, records.stock(of: span.layout, in: month)) {
          for night in span.nights where night >= first ?? night {
            let oversold = stock[night - month.firstDay].oversold
            guard oversold > 0 else { continue }
            let message: Message = "Oversold by \(counted(oversold, "room"))."
            add(Finding(.oversold, room: room.code.text, message, remedy: remedy), on: [night])
          }
        }
      }
    }
  }
}

extension Booking {
  fileprivate var conflictFindings: [Finding] {
    outside.conflicts.map { conflict in
      let remedy: Message =
        "Look at the booking, and put it right. Any change that the desk saves settles this."
      var finding = Finding(
        .bookingConflict, "Booking \(reference.excerpt): \(conflict)", remedy: remedy)
      finding.booking = id
      return finding
    }
  }
}

extension Audit {
  /// What the desk must see to: nights that are oversold from today on, and bookings in conflict.
  package static func urgentFindings(
    at property: Property, today: Day, stock: StoredMonths, conflicts: [Booking]
  )
    -> [Finding]
  {
    var findings = Findings()
    findings.addOversold(in: stock, history: RoomHistory(of: property, earlier: []), from: today)
    return findings.gravestFirst + conflicts.flatMap(\.conflictFindings)
  }
}
