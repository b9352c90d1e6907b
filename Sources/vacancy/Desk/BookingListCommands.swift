import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Command {
  private static let statuses = Booking.Status.allCases.filter { $0 != .removed }.map(\.rawValue)

  static let bookings = Command(
    name: "bookings", operands: "PROPERTY", summary: "List bookings, newest first.",
    details: """
      A DAY is \(Day.typedForms). --arriving, --departing and --staying leave out holds, and
      bookings that are cancelled, expired or no-shows, unless --status asks for them.
      """,
    options: [
      Option("arriving", value: "DAY", "Only those that arrive on this day."),
      Option("departing", value: "DAY", "Only those that leave on this day."),
      Option("staying", value: "DAY", "Only those that stay this night."),
      Option("from", value: "DAY", "Only those with a night on or after this day."),
      Option("to", value: "DAY", "Only those with a night on or before this day."),
      Option("status", value: statuses.joined(separator: "|"), "Only those in this state."),
      Option("guest", value: "TEXT", "Only those with this in the guest's name or e-mail address."),
      Option("search", value: "TEXT", "Find a name, e-mail, phone number, reference or unit."),
      Option("source", value: "NAME", "Only those from this source."),
      Option("plan", value: "CODE", "Only those with a room under this plan."),
      Option("unit", value: "NAME", "Only those in this unit."),
      Option("balance", value: "due|credit", "Only those with money due, or to get back."),
      Option("reference", value: "TEXT", "Only the one with this reference."),
      Option("limit", value: "N", "At most this many: all by default."), .json,
    ], example: "vacancy bookings harbour --arriving today"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let filter = try BookingFilter(
      desk.resolvingDays(arguments.query(BookingFilter.names, operands: [])))
    let limit = try arguments.number("limit", 1...Int.max) ?? .max
    if arguments.wantsJSON { return try desk.writeJSON(ofBookings: filter, limit: limit) }

    var rows: [[String]] = []
    let showsMoney = filter.balance != nil
    try desk.forEachPage(of: filter, limit: limit) { bookings, _ in
      rows += bookings.map { $0.tableRow + (showsMoney ? $0.moneyCells(on: desk.today) : []) }
    }
    var header = ["Reference", "Status", "Check-in", "Check-out", "Rooms", "Total", "Guest"]
    if showsMoney { header += ["Balance", "Due"] }
    Terminal.show(
      rows.isEmpty
        ? "There are no such bookings." : Table.text([header] + rows, numbers: [5, 7, 8]))
  }
}

extension TerminalDesk {
  private static let pageSize = 1000

  fileprivate func forEachPage(
    of filter: BookingFilter, limit: Int, _ body: ([Booking], BookingAudience) -> Void
  ) throws {
    var filter = filter
    var wanted = limit
    repeat {
      filter.limit = min(wanted, Self.pageSize)
      let (page, audience) = try perform(Operations.listBookings, (filter, nil))
      body(page.bookings, audience)
      wanted -= page.bookings.count
      filter.cursor = page.next
    } while filter.cursor != nil && wanted > 0
  }

  /// Writes one array, a page at a time, so that a long history needs no more memory than a short
  /// one.
  fileprivate func writeJSON(ofBookings filter: BookingFilter, limit: Int) throws {
    var isEmpty = true
    try forEachPage(of: filter, limit: limit) { bookings, audience in
      guard !bookings.isEmpty else { return }
      let array = JSONWriter.objects(bookings) { json, booking in json.put(booking, for: audience) }
      let page = JSONWriter.indented(array)
      let items = page.utf8.dropFirst("[".count).dropLast("\n]".count)
      Terminal.write(file: [UInt8(ascii: isEmpty ? "[" : ",")] + items)
      isEmpty = false
    }
    Terminal.show(isEmpty ? "[]" : "\n]")
  }
}

extension Booking {
  fileprivate func moneyCells(on today: Day) -> [String] {
    [currency.format(balance), currency.format(due(on: today))]
  }

  fileprivate var tableRow: [String] {
    [
      reference, status.rawValue, checkIn.description, checkOut.description,
      rooms.map(\.productText).joined(separator: ", ").excerpt, currency.format(total),
      guest?.name?.excerpt ?? "",
    ]
  }
}
