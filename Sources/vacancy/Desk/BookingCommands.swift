import VacancyDomain
import VacancyOperations
import VacancyStore

extension Command {
  static let makeBooking = Command(
    name: "booking make", operands: "PROPERTY IN OUT", summary: "Make a booking.",
    details: """
      IN and OUT are the days of check-in and check-out: \(Day.typedForms). The plan is the room
      type's first public one by default, and the party is 2 adults. With several rooms, the other
      options hold for each.
      """,
    options: [
      Option(
        "room", value: "CODE", "The room type, unless there is only one. Repeat it for more rooms.")
    ]
      + Option.ofRoom + Option.ofGuest + Option.ofDesk + [
        Option("promo-code", value: "CODE", "The guest's promo code."),
        Option("hold", "Only hold the rooms."), .preview, .yes, .json,
      ],
    example:
      "vacancy booking make harbour today tomorrow --room SEA --guest 'Guest One' --source phone"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    try desk.write(asking: "Book it?") { options in
      let order = try arguments.order(at: desk)
      return try desk.perform(Operations.makeBooking, NewBooking(order, options: options))
    }
  }

  static let showBooking = Command(
    name: "booking show", operands: "PROPERTY BOOKING", summary: "Show a booking.",
    details: "BOOKING is its reference or its id.", options: [.json],
    example: "vacancy booking show harbour K7M2QX9P"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let id = try desk.namedBooking().id
    desk.show(try desk.perform(Operations.readBooking, nil, booking: id))
  }

  static let changeBooking = Command(
    name: "booking change", operands: "PROPERTY BOOKING",
    summary: "Change a booking's dates, rooms or guest.",
    details: """
      What is not named stays as it is. For a guest who has checked in, a new room, party or price
      applies from today unless --from names another night.
      """,
    options: [
      Option("check-in", value: "DAY", "The new day of arrival."),
      Option("check-out", value: "DAY", "The new day of departure."),
      Option("position", value: "N", "Which of the booking's rooms to change, if it has several."),
      Option("room", value: "CODE", "The new room type."),
    ] + Option.ofRoom + [
      Option("from", value: "DAY", "The night from which the room changes."),
      Option("reprice", "Price the nights that remain afresh too."),
      Option("keep-prices", "Keep the prices in the new room type or plan, as for a free upgrade."),
      .penalty,
    ] + Option.ofGuest + Option.ofDesk + [.preview, .yes, .json],
    example: "vacancy booking change harbour K7M2QX9P --room SUITE"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let booking = try desk.namedBooking()
    var change = BookingChange()
    change.checkIn = try desk.day(option: "check-in")
    change.checkOut = try desk.day(option: "check-out")
    change.from = try desk.day(option: "from")
    change.reprice = arguments.has("reprice")
    change.desk = try arguments.deskOptions()
    change.keepsPrices = arguments.has("keep-prices")
    change.penalty = try arguments.penalty()
    change.guest = try arguments.statedGuest().nonEmpty
    change.language = try arguments.guestLanguage()
    if arguments.has("room") || Option.ofRoom.contains(where: { arguments.has($0.name) }) {
      change.rooms = try arguments.changedRooms(of: booking, by: change, at: desk)
    }
    try desk.take(
      Operations.changeBooking, change, on: booking, ifUnchanged: true, asking: "Save this change?")
  }
}

extension Arguments {
  fileprivate func order(at desk: TerminalDesk) throws -> Order {
    guard let checkIn = desk.day(operands[1]), let checkOut = desk.day(operands[2]) else {
      throw UsageError("IN and OUT must be days: \(Day.typedForms).")
    }
    let rooms = try roomTypes(at: desk.property).map { room in
      let plan = desk.property.usualPlan(of: room)
      return try applyingRoomOptions(
        to: RoomOrder(room: room, plan: plan, party: Party(adults: Party.usualAdults)))
    }
    var order = try Order(checkIn: checkIn, checkOut: checkOut, rooms: rooms, desk: deskOptions())
    order.guest = try Guest().restated(by: statedGuest()).nonEmpty
    order.promoCode = self["promo-code"]
    order.isHold = has("hold")
    order.language = try guestLanguage() ?? nil
    guard order.isHold || order.guest?.name != nil else {
      throw UsageError("--guest is required, unless it is a hold.")
    }
    return order
  }

  private func roomTypes(at property: Property) throws -> [Code] {
    let known = property.rooms.map(\.code)
    guard has("room") || known.count == 1 else {
      throw UsageError(
        "--room is required. Use one of: \(known.map(\.text).joined(separator: ", ")).")
    }
    guard all("room").count <= Limits.roomsInBooking else {
      throw UsageError("A booking has at most \(Limits.roomsInBooking) rooms.")
    }
    guard has("room") else { return known }
    return try all("room").map { text in
      guard let code = Code(text) else { throw Refusal.unknownRoom(text, known: known) }
      return code
    }
  }

  /// The booking's rooms as they are, with the options applied to one of them.
  fileprivate func changedRooms(
    of booking: Booking, by change: BookingChange, at desk: TerminalDesk
  ) throws
    -> [RoomOrder]
  {
    var rooms = try booking.roomOrders(
      for: change, at: desk.property, today: desk.today, planIfNone: code("plan"))
    guard has("position") || rooms.count == 1 else {
      throw UsageError(
        "The booking has \(counted(rooms.count, "room")). Say which with --position.")
    }
    let position = try number("position", 1...rooms.count) ?? 1
    let index = position - 1
    rooms[index].room = try code("room") ?? rooms[index].room
    rooms[index] = try applyingRoomOptions(to: rooms[index])
    return rooms
  }
}

extension Property {
  /// The first plan that anyone can book in a room type. Where there is none, the sale says what is
  /// wrong.
  fileprivate func usualPlan(of room: Code) -> Code {
    let sold = plans.filter { $0.rooms.contains(room) }
    let firstPublic = sold.first { $0.promoCode == nil }
    return (firstPublic ?? sold.first ?? plans[0]).code
  }
}
