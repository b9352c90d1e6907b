import VacancyDomain
import VacancyOperations

extension Command {
  static let confirmBooking = step(
    .confirm, Operations.confirmBooking, "Confirm a hold.", options: Option.ofGuest)
  static let checkIn = step(.checkIn, Operations.checkIn, "Check a guest in.")
  static let checkOut = step(
    .checkOut, Operations.checkOut, "Check a guest out. Any nights left are free again.",
    options: [Option("waive", "Charge nothing for the nights that are given up."), .yes])
  static let cancelBooking = step(.cancel, Operations.cancelBooking, "Cancel a booking.")
  static let markNoShow = step(.noShow, Operations.markNoShow, "Record that a guest did not come.")
  static let reinstateBooking = step(
    .reinstate, Operations.reinstateBooking,
    "Take back a cancellation, an expiry, a no-show or a check-out.", options: [.overrule])

  /// A command that takes a booking a step further in its life.
  private static func step(
    _ step: BookingChange.Step, _ operation: BookingStep<BookingChange>, _ summary: String,
    options: [Option] = []
  ) -> Command {
    Command(
      name: "booking \(step.rawValue)", operands: "PROPERTY BOOKING", summary: summary,
      details: "BOOKING is its reference or its id.",
      options: options + [.penalty, .noMail, .preview, .json],
      example: "vacancy booking \(step.rawValue) harbour K7M2QX9P"
    ) { arguments in
      let desk = try TerminalDesk(arguments)
      let booking = try desk.namedBooking()
      var change = BookingChange(step)
      change.guest = try arguments.statedGuest().nonEmpty
      change.penalty = try arguments.penalty()
      change.waives = arguments.has("waive")
      change.desk.force = try arguments.overrules()
      change.desk.notifies = !arguments.has("no-mail")
      let isEarly = step == .checkOut && desk.today < booking.checkOut
      try desk.take(operation, change, on: booking, asking: isEarly ? "Check out early?" : nil)
    }
  }
}
