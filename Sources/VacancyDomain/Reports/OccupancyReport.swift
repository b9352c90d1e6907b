/// What is stored beside a booking for reports, as far as they group by it.
protocol BookingSummary {
  var source: String { get }
  var country: String? { get }
}

/// Rooms sold, their guests and their revenue over some nights.
package struct OccupancyReport: Sendable {
  package enum Grouping: String, CaseIterable, Sendable {
    case day, month, room, plan, source, country
  }

  package struct Row: Sendable {
    /// `nil` for the bookings that have no plan, or no country.
    package fileprivate(set) var key: String?
    package var figures = Figures()
  }

  /// What a report is asked to cover.
  package struct Request: Sendable {
    package let days: ClosedRange<Day>
    package let grouping: Grouping
    package var bookedSince: Day?
    package var room: Code?
    /// Only what was known at the end of this day counts.
    package var asOf: Day?

    package init(_ days: ClosedRange<Day>, by grouping: Grouping) {
      self.days = days
      self.grouping = grouping
    }
  }

  /// The most days in a report: three years.
  package static let maxDays = 1096

  package let request: Request
  package let property: Property
  package private(set) var total = Figures()
  /// The codes of the charges that it has met.
  private(set) var chargeCodes: [String] = []
  private var chargeIndices: [String: Int] = [:]

  private let spans: [RoomHistory.Span]
  /// For each span, by a room type's code as a booking spells it.
  private var reaches: [[String: RoomReach]]
  private var unsortedRows: [Row] = []
  private let fixedRowCount: Int
  /// By key in lower case, and by each spelling that has been met.
  private var rowIndices: [String?: Int] = [:]

  /// Starts with the capacity, the blocks and the allotments in `stored`, and no booking.
  package init(
    _ request: Request, at property: Property, history: RoomHistory, stored: StoredMonths,
    today: Day
  ) throws(Refusal) {
    self.request = request
    self.property = property
    spans = history.spans(within: Range(request.days))
    reaches = spans.map { _ in [:] }
    let everyRoom = history.spans.reversed().flatMap(\.layout.rooms).map(\.code)
    if let room = request.room, !everyRoom.contains(room) {
      throw .unknownRoom(room.text, known: property.rooms.map(\.code))
    }
    let roomsOfTheTime = spans.reversed().flatMap { $0.layout.rooms.prefix($0.ownCount) }.map(
      \.code)
    let keys: [String] =
      switch request.grouping {
      case .day: request.days.map(\.description)
      case .month: Range(request.days).months.map(\.description)
      case .room: roomsOfTheTime.filter { request.room ?? $0 == $0 }.map(\.text)
      case .plan: property.plans.map(\.code.text)
      case .source, .country: []
      }
    fixedRowCount = Set(keys.map { $0.lowercased() }).count
    for key in keys { _ = rowIndex(of: key) }
    for index in spans.indices {
      countStock(inSpan: index, stored: stored)
      countAllotments(inSpan: index, stored: stored, today: today)
    }
  }

  /// Days and months in order, room types and plans as in the settings, and the rest by name.
  package var rows: [Row] {
    let others = unsortedRows.dropFirst(fixedRowCount).sorted {
      $0.key?.lowercased() ?? "" < $1.key?.lowercased() ?? ""
    }
    let sharesCapacity = [.plan, .source, .country].contains(request.grouping)
    return (unsortedRows.prefix(fixedRowCount) + others).map { row in
      var row = row
      if sharesCapacity { row.figures.capacity = total.capacity }
      return row
    }
  }

  /// Each tax, fee and extra that comes to something in a row, in the order of their codes.
  package func charges(in figures: Figures) -> [(code: String, amount: Money)] {
    zip(chargeCodes, figures.chargeSums).filter { $0.1 != 0 }.map { (code: $0, amount: $1) }.sorted
    {
      $0.code < $1.code
    }
  }

  // MARK: Bookings

  package mutating func count(_ sales: SalesSummary) {
    if let since = request.bookedSince, sales.bookedOn < since { return }
    if let day = request.asOf, !sales.held(on: day) { return }
    var counting = Counting(
      isCalledOff: sales.isCalledOff, isPriced: sales.isPriced,
      isInOurCurrency: sales.currency == property.currency.code)
    for run in sales.runs {
      counting.chargeIndices = run.charges.map { chargeIndex(of: $0.code) }
      for span in spans.indices where spans[span].nights.overlaps(run.nights) {
        count(run, of: sales, inSpan: span, as: counting)
      }
    }
    for penalty in sales.penalties
    where counting.isInOurCurrency && request.days.contains(penalty.day) {
      guard request.room == nil || request.room == Code(penalty.room) else { continue }
      let row =
        rowIndex(of: penalty.day) ?? rowIndex(room: penalty.room, plan: penalty.plan, of: sales)
      total.penalties += penalty.amount
      unsortedRows[row].figures.penalties += penalty.amount
    }
  }

  package mutating func count(_ takings: Takings) {
    if let since = request.bookedSince, takings.bookedOn < since { return }
    guard request.room == nil || request.room == Code(takings.room) else { return }
    for sum in takings.sums
    where sum.currency == property.currency.code && request.days.contains(sum.day) {
      guard sum.day <= request.asOf ?? sum.day else { continue }
      let row =
        rowIndex(of: sum.day) ?? rowIndex(room: takings.room, plan: takings.plan, of: takings)
      total.received[sum.method, default: 0] += sum.amount
      unsortedRows[row].figures.received[sum.method, default: 0] += sum.amount
    }
  }

  private mutating func count(
    _ run: SalesSummary.Run, of sales: SalesSummary, inSpan span: Int, as counting: Counting
  ) {
    let nights = run.nights.clamped(to: spans[span].nights)
    let start = run.nights.lowerBound
    let indices = { (nights: Range<Day>) in
      (nights.lowerBound - start)..<(nights.upperBound - start)
    }
    let reach = reach(of: run.room, inSpan: span)

    // A part has the nights of its whole, and none of its guests or its money.
    for part in reach.parts where !counting.isCalledOff {
      let rooms = run.roomCount * part.count
      if request.room != nil { total.sold += rooms * nights.count }
      for night in nights {
        let row = rowIndex(of: night) ?? rowIndex(room: part.room.text, plan: run.plan, of: sales)
        unsortedRows[row].figures.sold += rooms
      }
    }
    guard reach.isWanted else { return }

    total.add(indices(nights), of: run, size: reach.sizeInTotal, as: counting)
    let size = request.grouping == .room ? 1 : reach.sizeInTotal
    switch request.grouping {
    case .day:
      for night in nights {
        unsortedRows[night - request.days.lowerBound].figures.add(
          indices(night..<night + 1), of: run, size: size, as: counting)
      }
    case .month:
      for month in nights.months {
        let row = month.number - request.days.lowerBound.month.number
        unsortedRows[row].figures.add(
          indices(month.days.clamped(to: nights)), of: run, size: size, as: counting)
      }
    case .room, .plan, .source, .country:
      let row = rowIndex(room: run.room, plan: run.plan, of: sales)
      unsortedRows[row].figures.add(indices(nights), of: run, size: size, as: counting)
    }
  }

  // MARK: Rooms

  private mutating func reach(of room: String, inSpan span: Int) -> RoomReach {
    if let known = reaches[span][room] { return known }
    let layout = spans[span].layout
    let parts = layout.roomIndex(key: room.lowercased()).map { layout.rooms[$0].parts } ?? []
    let reach = RoomReach(
      of: Code(room), madeOf: parts, filter: request.room, isByRoom: request.grouping == .room)
    reaches[span][room] = reach
    return reach
  }

  private mutating func countStock(inSpan span: Int, stored: StoredMonths) {
    let layout = spans[span].layout
    for month in spans[span].nights.months {
      for (room, stock) in zip(layout.rooms, stored.stock(of: layout, in: month)) {
        let reach = reach(of: room.code.text, inSpan: span)
        for night in month.days.clamped(to: spans[span].nights) {
          let counts = stock[night - month.firstDay]
          for part in reach.parts {
            let rooms = counts.blocked * part.count
            add(
              capacity: 0, blocked: rooms, blockedInTotal: request.room == nil ? 0 : rooms,
              of: part.room, on: night)
          }
          guard reach.isWanted else { continue }
          let capacity = room.parts.isEmpty ? max(0, counts.rooms - counts.outOfOrder) : 0
          let inTotal = counts.blocked * reach.sizeInTotal
          let inRow = request.grouping == .room ? counts.blocked : inTotal
          add(capacity: capacity, blocked: inRow, blockedInTotal: inTotal, of: room.code, on: night)
        }
      }
    }
  }

  private mutating func add(
    capacity: Int, blocked: Int, blockedInTotal: Int, of room: Code, on night: Day
  ) {
    guard capacity > 0 || blocked > 0 else { return }
    total.capacity += capacity
    total.blocked += blockedInTotal
    guard let row = request.grouping == .room ? rowIndex(of: room.text) : rowIndex(of: night) else {
      return
    }
    unsortedRows[row].figures.capacity += capacity
    unsortedRows[row].figures.blocked += blocked
  }

  /// A whole's allotment counts as its bookings do: as its parts in the total, and in their rows.
  private mutating func countAllotments(inSpan span: Int, stored: StoredMonths, today: Day) {
    for held in stored.allotments(at: property, on: spans[span].nights) {
      let room = property.rooms[held.product.room].code.text
      let plan = property.plans[held.product.plan].code.text
      let reach = reach(of: room, inSpan: span)
      for allotment in held.nights {
        let left = allotment.left(on: today)
        guard left > 0 else { continue }
        for part in reach.parts {
          if request.room != nil { total.allotted += left * part.count }
          add(allotted: left * part.count, room: part.room.text, plan: plan, on: allotment.night)
        }
        guard reach.isWanted else { continue }
        total.allotted += left * reach.sizeInTotal
        let inRow = request.grouping == .room ? left : left * reach.sizeInTotal
        add(allotted: inRow, room: room, plan: plan, on: allotment.night)
      }
    }
  }

  private mutating func add(allotted: Int, room: String, plan: String, on night: Day) {
    let row: Int? =
      switch request.grouping {
      case .room: rowIndex(of: room)
      case .plan: rowIndex(of: plan)
      case .day, .month, .source, .country: rowIndex(of: night)
      }
    if let row { unsortedRows[row].figures.allotted += allotted }
  }

  // MARK: Rows

  private func rowIndex(of night: Day) -> Int? {
    switch request.grouping {
    case .day: night - request.days.lowerBound
    case .month: night.month.number - request.days.lowerBound.month.number
    case .room, .plan, .source, .country: nil
    }
  }

  private mutating func rowIndex(room: String, plan: String?, of sales: some BookingSummary) -> Int
  {
    switch request.grouping {
    case .plan: rowIndex(of: plan)
    case .source: rowIndex(of: sales.source)
    case .country: rowIndex(of: sales.country)
    case .room, .day, .month: rowIndex(of: room)
    }
  }

  /// The row for a key, whatever its letter case. It is added if it is new.
  private mutating func rowIndex(of key: String?) -> Int {
    let spelling = key.map { "=" + $0 }
    if let index = rowIndices[spelling] { return index }
    let folded = key.map { "~" + $0.lowercased() }
    let index = rowIndices[folded] ?? unsortedRows.count
    if index == unsortedRows.count { unsortedRows.append(Row(key: key)) }
    // Of several spellings, the one that is shown must not depend on which booking came first.
    if index >= fixedRowCount, let key, key < unsortedRows[index].key ?? key {
      unsortedRows[index].key = key
    }
    rowIndices[folded] = index
    rowIndices[spelling] = index
    return index
  }

  private mutating func chargeIndex(of code: String) -> Int {
    if let index = chargeIndices[code] { return index }
    let index = chargeCodes.firstIndex { $0.lowercased() == code.lowercased() } ?? chargeCodes.count
    if index == chargeCodes.count { chargeCodes.append(code) }
    chargeCodes[index] = min(chargeCodes[index], code)
    chargeIndices[code] = index
    return index
  }
}
