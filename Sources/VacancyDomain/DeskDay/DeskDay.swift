/// One day at the desk: who arrives, who leaves and who stays.
package struct DeskDay: Sendable {
  /// A line of one of its lists.
  package enum Entry: Sendable {
    /// With the step that it is waiting for on that list.
    case booking(Booking, step: BookingChange.Step?)
    case block(CalendarGuest)
  }

  package let day: Day
  package let today: Day
  let units: UnitDirectory
  /// Those that are sold and touch the day, and those whose guests are checked in.
  let bookings: [Booking]
  let blocks: [CalendarGuest]
  /// The keys of units.
  let unclean: Set<String>
  /// Holds that wait for the hotel's answer.
  package let requests: [Booking]
  /// Those that were lately made or cancelled, the latest first.
  package var news: [Booking] = []

  /// Takes bookings with their placements, and passes over those that do not concern the day.
  package init(
    _ day: Day, today: Day, at property: Property, bookings: [Booking], blocks: [CalendarGuest],
    unclean: Set<String>
  ) {
    self.day = day
    self.today = today
    units = UnitDirectory(property)
    self.bookings = bookings.filter(\.status.isSold)
    self.blocks = blocks
    self.unclean = unclean
    // A hold with no guest is someone still filling in the booking page.
    requests = bookings.filter { $0.status == .held && $0.guest?.name != nil }
  }

  package var arrivals: [Entry] {
    bookings.filter { $0.checkIn == day }.map(toCheckIn)
      + blocks.filter { $0.nights.lowerBound == day }.map(Entry.block)
  }

  package var departures: [Entry] {
    // A guest whom nobody checked out would otherwise be on no list.
    let leaving = bookings.filter { $0.departure == day || isOverdue($0) }
    return leaving.map(toCheckOut) + blocks.filter { $0.nights.upperBound == day }.map(Entry.block)
  }

  /// An arrival joins the house when it is checked in.
  package var inHouse: [Entry] {
    let staying = bookings.filter { booking in
      let hasCome = booking.checkIn < day || booking.checkIn == day && booking.status == .checkedIn
      let hasGone = booking.departure <= day || day == today && booking.status == .checkedOut
      return hasCome && !hasGone
    }
    let blocked = blocks.filter { $0.nights.lowerBound < day && day < $0.nights.upperBound }
    return staying.map(toCheckIn) + blocked.map(Entry.block)
  }

  /// Whether its guests should have left before today, and are still checked in.
  func isOverdue(_ booking: Booking) -> Bool {
    day == today && booking.status == .checkedIn && booking.checkOut < day
  }

  private func toCheckIn(_ booking: Booking) -> Entry {
    let isWaiting = booking.status == .confirmed && day <= today && !booking.isOver(on: today)
    return .booking(booking, step: isWaiting ? .checkIn : nil)
  }

  private func toCheckOut(_ booking: Booking) -> Entry {
    .booking(booking, step: booking.status == .checkedIn && day <= today ? .checkOut : nil)
  }
}

extension Booking {
  /// Whether its last night has passed with no check-in, as with the history that a sheet loads.
  package func isOver(on today: Day) -> Bool { status == .confirmed && checkOut <= today }
}
