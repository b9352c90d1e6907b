import VacancyDomain
import VacancyJSON
import VacancyStore

extension Command {
  static let bookings = Command(
    name: "bookings", operands: "PROPERTY", summary: "List bookings, newest first.",
    options: [
      Option("arriving", value: "DAY", "Only those that arrive on this day."),
      Option(
        "status", value: Booking.Status.allCases.map(\.rawValue).joined(separator: "|"), "Only those in this state."),
      .json,
    ], example: "vacancy bookings harbour --arriving 2027-03-01 --status confirmed"
  ) { arguments in
    var filter = BookingFilter()
    (filter.arriving, filter.status) = (
      try arguments.day("arriving"), try arguments.choice("status", Booking.Status.self)
    )
    filter.limit = 2000
    let (key, database) = (try arguments.propertyKey(), try Environment.database(connections: 1))
    var bookings: [Booking] = []
    repeat {
      let page = try database.bookings(of: key, filter)
      bookings += page.bookings
      filter.cursor = page.next
    } while filter.cursor != nil

    guard !arguments.wantsJSON else { return Terminal.show(json: JSONWriter.objects(bookings) { $0.put($1) }) }
    let rows = bookings.map { booking in
      let rooms = booking.rooms.map {
        ($0.count > 1 ? "\($0.count) × " : "") + $0.room.text + ($0.plan.map { " \($0)" } ?? "")
      }
      return [
        booking.reference, booking.status.rawValue, booking.checkIn.description, booking.checkOut.description,
        rooms.joined(separator: ", ").excerpt, booking.currency.format(booking.total),
        booking.guest?.name?.excerpt ?? "",
      ]
    }
    let header = ["Reference", "Status", "Check-in", "Check-out", "Rooms", "Total", "Guest"]
    Terminal.show(rows.isEmpty ? "There are no such bookings." : Table.text([header] + rows, numbers: [5]))
  }

  static let erase = Command(
    name: "erase", operands: "PROPERTY", summary: "Remove guests' details from stays that have ended.",
    details: "Counts and totals stay as they are. A stay that is under way or still to come is never touched.",
    options: [Option("before", value: "DAY", "Stays that ended before this day. Required."), .json],
    example: "vacancy erase harbour --before 2026-01-01"
  ) { arguments in
    guard let day = try arguments.day("before") else { throw UsageError("--before is required.") }
    let (key, clock) = (try arguments.propertyKey(), try Environment.clock())
    let count = try Environment.database(connections: 1).eraseGuests(of: key, before: day, clock: clock)
    guard !arguments.wantsJSON else { return Terminal.show(json: JSONWriter.object { $0.put("erased", count) }) }
    Terminal.show("Erased the guests of \(counted(count, "booking")) that ended before \(day).")
  }
}
