import VacancyDomain
import VacancyStore

extension Command {
  static let confirmBooking = step("confirm", "Confirm a hold.", options: Option.ofGuest) { arguments, desk, target in
    let stated = try arguments.statedGuest()
    return try desk.step(target) { booking, _, clocks in
      try booking.confirm(guest: (booking.guest ?? Guest()).restated(by: stated), at: clocks)
    }
  }

  static let checkIn = step("check-in", "Check a guest in.") { _, desk, target in
    try desk.step(target) { booking, property, clocks in try booking.checkIn(at: property, clocks) }
  }

  static let checkOut = step("check-out", "Check a guest out. Any nights left are free again.") { _, desk, target in
    try desk.step(target) { booking, property, clocks in try booking.checkOut(at: property, clocks) }
  }

  static let cancelBooking = step("cancel", "Cancel a booking.", options: [.penalty]) { arguments, desk, target in
    let penalty = try arguments.penalty()
    return try desk.step(target) { booking, property, clocks in
      try booking.cancel(byGuest: false, penalty: penalty, at: property, clocks)
    }
  }

  static let markNoShow = step("no-show", "Record that a guest did not come.", options: [.penalty]) {
    arguments, desk, target in
    let penalty = try arguments.penalty()
    return try desk.step(target) { booking, property, clocks in
      try booking.markNoShow(penalty: penalty, at: property, clocks)
    }
  }

  static let reinstateBooking = step(
    "reinstate", "Confirm a cancelled, expired or no-show booking again.", options: [.force]
  ) { arguments, desk, target in
    try desk.reinstate(target, force: arguments.overrules())
  }

  /// A command that takes a booking a step further in its life.
  private static func step(
    _ verb: String, _ summary: String, options: [Option] = [],
    take: @escaping @Sendable (Arguments, inout BookingDesk, BookingTarget) throws -> Booking
  ) -> Command {
    Command(
      name: "booking \(verb)", operands: "PROPERTY BOOKING", summary: summary,
      details: "BOOKING is its reference or its id.", options: options + [.json],
      example: "vacancy booking \(verb) harbour K7M2QX9P"
    ) { arguments in
      let desk = try TerminalDesk(arguments)
      let target = BookingTarget(try desk.namedBooking().id, by: desk.clerk)
      try desk.write { try take(arguments, &$0, target) }
    }
  }
}
