import Foundation
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

/// The front desk of the property that a command names.
struct TerminalDesk {
  let property: Property
  private let caller: TerminalCaller
  private let arguments: Arguments

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    let key = try arguments.propertyKey()
    caller = try TerminalCaller()
    property = try caller.perform(Operations.readSettings, (), at: key).property
  }

  var today: Day { property.zone.day(at: caller.now) }

  /// Does an operation at this property.
  func perform<Request, Answer>(
    _ operation: Operations.Operation<Request, Answer>, _ request: Request,
    booking id: String? = nil
  ) throws -> Answer {
    try caller.perform(operation, request, at: property.code.key, booking: id)
  }

  func day(_ text: String) -> Day? { Day.typed(text) { today } }
  func day(option name: String) throws -> Day? { try arguments.day(name) { today } }
  func resolvingDays(_ items: QueryItems) -> QueryItems { Arguments.resolvingDays(items) { today } }

  /// The booking that the second operand names.
  func namedBooking() throws -> Booking { try booking(named: arguments.operands[1]) }

  /// The booking with a reference or an id.
  func booking(named name: String) throws -> Booking {
    var filter = BookingFilter()
    filter.reference = name
    let found = try perform(Operations.listBookings, (filter, nil)).page.bookings
    if let booking = found.first(where: { $0.reference == name }) ?? found.first { return booking }
    return try perform(Operations.readBooking, nil, booking: name).booking
  }

  /// Changes a booking, and shows it. Details that were built on the booking as it was read need
  /// `ifUnchanged`.
  func take<Details>(
    _ step: BookingStep<Details>, _ details: Details, on booking: Booking,
    ifUnchanged: Bool = false, asking question: String? = nil
  ) throws {
    try write(asking: question) { options in
      var options = options
      options.revisions = ifUnchanged ? [booking.revision] : nil
      return try perform(step, (details, options), booking: booking.id)
    }
  }

  /// Makes or changes a booking, and shows it. With a question, somebody at a terminal first sees
  /// what it would be, and the write is then held to the total that they agreed to.
  func write(asking question: String?, _ work: (WriteOptions) throws -> ShownBooking) throws {
    try explainingRefusals {
      var options = WriteOptions()
      let mayAsk = Self.hasPerson && !arguments.has("yes") && !arguments.wantsJSON
      let asks = question != nil && mayAsk
      if asks || arguments.has("dry-run") {
        options.isDryRun = true
        let preview = try work(options)
        show(preview)
        guard let question, !arguments.has("dry-run") else {
          return Terminal.say("This was a dry run: nothing is saved.")
        }
        try Self.confirm(question)
        let booking = preview.booking
        options.agreedTotal = ExactDecimal(units: booking.total, decimals: booking.currency.digits)
        options.isDryRun = false
      }
      let saved = try work(options)
      guard asks else { return show(saved) }
      Terminal.show("Saved as \(saved.booking.reference.printable).")
    }
  }

  /// A script has nobody to ask.
  private static var hasPerson: Bool { isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1 }

  private static func confirm(_ question: String) throws {
    Terminal.write(Array("\n\(question) [y/N] ".utf8))
    let answer = readLine()?.trimmingCharacters(in: .whitespaces).lowercased()
    guard answer != "y", answer != "yes" else { return }
    Terminal.say("Nothing was saved.")
    throw ReportedFailure()
  }

  /// A refusal says how the desk can overrule it.
  private func explainingRefusals(_ work: () throws -> Void) throws {
    do {
      try work()
    } catch let refusal as Refusal {
      throw AdvisedFailure(cause: refusal, message: Self.message(for: refusal))
    }
  }

  private static func message(for refusal: Refusal) -> String {
    switch refusal {
    case .unavailable(let roomIndex, let reasons):
      let table = Table.text(reasons.map { [$0.code, $0.message] }, indent: 2)
      var lines = ["room \(roomIndex + 1) cannot be booked.", table]
      let forcible = reasons.filter { $0.kind != .noPrice }.map(\.code)
      if forcible.count < reasons.count { lines.append("Give the nights a --price.") }
      if !forcible.isEmpty {
        lines.append("To overrule this, add --force \(forcible.joined(separator: ","))")
      }
      return lines.joined(separator: "\n")
    case .stayTooLong:
      return "\(refusal) With --force stay_too_long, it may last \(Stay.maxForcedNights)."
    default:
      return refusal.description
    }
  }

  /// A new booking's token is left out, since it would end up in logs.
  func show(_ shown: ShownBooking) {
    guard !arguments.wantsJSON else {
      return Terminal.show(json: Answer.booking(shown.booking, for: shown.audience))
    }
    let drawing = BookingDrawing(booking: shown.booking, property: property, now: caller.now)
    Terminal.show(drawing.text)
  }
}
