/// What one booking adds to reports, night by night. It is stored beside the booking, so that a
/// report decodes no booking, and no later change of the settings can alter it.
package struct SalesSummary: BookingSummary, Hashable, Sendable {
  /// Nights in one room type and plan.
  struct Run: Hashable {
    struct Charge: Hashable {
      let code: String
      let byNight: [Money]
    }

    var room: String
    var plan: String?
    let nights: Range<Day>
    let roomCount: Int
    /// The rest is only for nights that are sold, and not called off.
    var guests = 0
    /// Those of the guests who come on its first night.
    var arrivals = 0
    var revenue: [Price] = []
    /// The taxes that are inside each night's revenue. It is empty if there are none.
    var taxInside: [Money] = []
    var charges: [Charge] = []
  }

  /// An amount that is owed for nights that were not slept.
  struct Penalty: Hashable {
    let room: String
    let plan: String?
    let day: Day
    let amount: Money
  }

  let source: String
  let country: String?
  let currency: String
  let bookedOn: Day
  let isPriced: Bool
  let isCalledOff: Bool
  /// The first day at whose end this was so, and the first on which it no longer was.
  var since: Day
  var until: Day?
  var runs: [Run] = []
  var penalties: [Penalty] = []
}

extension SalesSummary {
  /// With no nights in it.
  init(ofUnsold booking: Booking) {
    self.init(
      source: booking.source, country: booking.guest?.country, currency: booking.currency.code,
      bookedOn: booking.bookedOn, isPriced: booking.isPriced,
      isCalledOff: booking.status.isCalledOff, since: booking.bookedOn)
  }

  /// `nil` for a booking that no report counts: a hold, however it ended.
  package init?(of booking: Booking, at property: Property) {
    let wasOnlyHeld =
      booking.history.first?.status == .held && !booking.history.contains { $0.status.isSold }
    guard booking.status.isSold || booking.status.isCalledOff && !wasOnlyHeld else { return nil }
    self.init(ofUnsold: booking)
    if isCalledOff {
      runs = booking.rooms.map {
        Run(room: $0.room.text, plan: $0.plan?.text, nights: $0.nights, roomCount: $0.count)
      }
      let stays = booking.stays
      let totals = stays.map { stay in stay.reduce(0) { $0 + $1.bill.total } }
      for (stay, share) in zip(stays, booking.owedForRooms.shared(by: totals)) {
        add(share, for: stay[0], on: stay[0].nights.lowerBound)
      }
      return
    }
    for index in booking.rooms.indices { add(roomAt: index, of: booking, at: property) }
    // A stay that was cut short may owe more than its nights cost.
    add(
      booking.owedForRooms - booking.total, for: booking.rooms[booking.rooms.count - 1],
      on: booking.departure)
  }

  private mutating func add(roomAt index: Int, of booking: Booking, at property: Property) {
    let room = booking.rooms[index]
    let nights = booking.nightsKept(of: room) ?? room.nights.lowerBound..<room.nights.lowerBound
    if let leftOn = booking.leftOn, nights != room.nights {
      add(room.bill(for: nights.upperBound..<room.nights.upperBound).total, for: room, on: leftOn)
    }
    guard !nights.isEmpty else { return }

    var run = Run(
      room: room.room.text, plan: room.plan?.text, nights: nights, roomCount: room.count)
    run.guests = room.guestCount
    run.arrivals = max(
      0, room.guestCount - (room.continuesStay ? booking.rooms[index - 1].guestCount : 0))
    run.revenue = room.pricedNights.prefix(nights.count).map(\.discounted)
    run.charges = room.bill.charges.map {
      Run.Charge(code: $0.code, byNight: Array($0.byNight.prefix(nights.count)))
    }
    let taxes = booking.includedLines(ofRoom: index, at: property).filter { $0.kind == .tax }
    if !taxes.isEmpty {
      run.taxInside = (0..<nights.count).map { night in taxes.reduce(0) { $0 + $1.byNight[night] } }
    }
    runs.append(run)
  }

  private mutating func add(_ amount: Money, for room: BookedRoom, on day: Day) {
    if amount != 0 {
      penalties.append(
        Penalty(room: room.room.text, plan: room.plan?.text, day: day, amount: amount))
    }
  }
}

extension Booking {
  /// The charges that are inside a room's prices, without their parts that are inside other
  /// charges.
  fileprivate func includedLines(ofRoom index: Int, at property: Property) -> [Bill.ChargeLine] {
    let room = rooms[index]
    let hasBases = room.rates.contains {
      $0.charges.contains { $0.charge.terms.isIncluded && !$0.bases.isEmpty }
    }
    guard hasBases, let (charging, sold) = charging(ofRoom: index, at: property) else {
      return room.bill.charges.filter(\.isIncluded)
    }
    var nights = sold
    for night in nights.indices {
      nights[night].rates = nights[night].rates.filter(\.charge.terms.isIncluded)
    }
    return charging.lines(for: nights)
  }
}
