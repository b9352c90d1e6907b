/// Rooms sold and their revenue over some nights.
package struct OccupancyReport: Sendable {
  package enum Grouping: String, CaseIterable, Sendable { case day, month, room, plan, source }

  /// The sums of one row, in room-nights.
  package struct Figures: Hashable, Sendable {
    package var capacity = 0
    package var sold = 0
    package var blocked = 0
    package var revenue: Money = 0

    /// In tenths of a percent.
    package var occupancy: Int? { Money(1000 * sold).share(of: capacity).map { Int(clamping: $0) } }
    /// The average daily rate: revenue for each room sold.
    package var adr: Money? { revenue.share(of: sold) }
    /// Revenue for each room available.
    package var revpar: Money? { revenue.share(of: capacity) }
  }

  package struct Row: Sendable {
    /// `nil` for the bookings that have no plan.
    package let key: String?
    package var figures = Figures()
  }

  /// The most days in a report: three years.
  package static let maxDays = 1096

  package let days: ClosedRange<Day>
  package let grouping: Grouping
  package let property: Property
  package private(set) var total = Figures()
  private let bookedSince: Day?
  private var unsortedRows: [Row]
  /// By key, in lower case where it is a code.
  private var rowIndices: [String?: Int] = [:]

  /// Starts with the capacity and the blocks in `stored`, and no booking.
  package init(
    _ days: ClosedRange<Day>, by grouping: Grouping, bookedSince: Day?, at property: Property, stored: StoredMonths
  ) {
    self.days = days
    self.grouping = grouping
    self.bookedSince = bookedSince
    self.property = property
    let keys: [String] =
      switch grouping {
      case .day: days.map(\.description)
      case .month: Range(days).months.map(\.description)
      case .room: property.rooms.map(\.code.text)
      case .plan: property.plans.map(\.code.text)
      case .source: []
      }
    unsortedRows = keys.map { Row(key: $0) }
    for (index, key) in keys.enumerated() { rowIndices[key.lowercased()] = index }
    for month in Range(days).months { count(stored.stock(of: property, in: month), in: month) }
  }

  /// Days and months in order, room types and plans as in the settings, and sources by name.
  package var rows: [Row] {
    guard grouping == .plan || grouping == .source else { return unsortedRows }
    let known = grouping == .plan ? property.plans.count : 0
    let others = unsortedRows.dropFirst(known).sorted { left, right in (left.key ?? "") < (right.key ?? "") }
    return (unsortedRows.prefix(known) + others).map { row in
      var row = row
      row.figures.capacity = total.capacity
      return row
    }
  }

  package mutating func count(_ booking: Booking) {
    guard booking.status.isSold else { return }
    if let bookedSince, booking.bookedOn(in: property.zone) < bookedSince { return }
    for room in booking.rooms {
      guard let nights = booking.nightsKept(of: room)?.clamped(to: Range(days)), !nights.isEmpty else { continue }
      let prices = room.pricedNights.map(\.discounted)
      let roomsTaken = room.count * roomsInOne(property.roomIndex(room.room))
      let rowOfRoom = rowIndex(of: room, in: booking)
      for night in nights {
        // Amounts in a currency that the property has given up cannot be added to today's.
        let revenue = booking.currency == property.currency ? Money(prices[night - room.nights.lowerBound]) : 0
        total.sold += roomsTaken
        total.revenue += revenue
        guard let row = rowOfRoom ?? rowIndex(of: night) else { continue }
        unsortedRows[row].figures.sold += grouping == .room ? room.count : roomsTaken
        unsortedRows[row].figures.revenue += revenue
      }
    }
  }

  private mutating func count(_ stock: [[RoomStock]], in month: Month) {
    for room in stock.indices {
      let isWhole = !property.rooms[room].parts.isEmpty
      for night in month.days.clamped(to: Range(days)) {
        let counts = stock[room][night - month.firstDay]
        let capacity = isWhole ? 0 : max(0, counts.rooms - counts.outOfOrder)
        let roomsBlocked = counts.blocked * roomsInOne(room)
        total.capacity += capacity
        total.blocked += roomsBlocked
        guard let row = grouping == .room ? room : rowIndex(of: night) else { continue }
        unsortedRows[row].figures.capacity += capacity
        unsortedRows[row].figures.blocked += grouping == .room ? counts.blocked : roomsBlocked
      }
    }
  }

  /// A whole counts as its parts. A room type that no longer exists counts as one room.
  private func roomsInOne(_ room: Int?) -> Int {
    guard let room else { return 1 }
    return max(1, property.rooms[room].parts.map(\.count).reduce(0, +))
  }

  private func rowIndex(of night: Day) -> Int? {
    switch grouping {
    case .day: night - days.lowerBound
    case .month: night.month.number - days.lowerBound.month.number
    case .room, .plan, .source: nil
    }
  }

  /// The row for all of a room's nights, where they share one. It is added if it is new.
  private mutating func rowIndex(of room: BookedRoom, in booking: Booking) -> Int? {
    let key: String?
    switch grouping {
    case .day, .month: return nil
    case .room: key = room.room.text
    case .plan: key = room.plan?.text
    case .source: key = booking.source
    }
    let identity = grouping == .source ? key : key?.lowercased()
    if let index = rowIndices[identity] { return index }
    rowIndices[identity] = unsortedRows.count
    unsortedRows.append(Row(key: key))
    return unsortedRows.count - 1
  }
}

extension Money {
  /// Divided and rounded, with halves away from zero. `nil` for a divisor of 0.
  fileprivate func share(of divisor: Int) -> Money? {
    divisor > 0 ? signum() * abs(self).dividedRounding(by: divisor) : nil
  }
}
