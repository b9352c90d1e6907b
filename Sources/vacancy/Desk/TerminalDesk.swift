import Foundation
import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

/// The front desk of the property that a command names. Whoever can reach the database may do all
/// that a desk key can.
struct TerminalDesk {
  let key: String
  let database: Database
  let property: Property
  let clerk = Clerk(.desk, name: (Environment["SUDO_USER"] ?? NSUserName()).printable)
  private let clock: RulesClock
  private let arguments: Arguments

  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    key = try arguments.propertyKey()
    clock = try Environment.clock()
    database = try Environment.database(connections: 1)
    property = try database.session { [key] in try $0.property(key) }
  }

  var today: Day { property.zone.day(at: clock.now) }
  var audience: BookingAudience { BookingAudience(clerk, at: property, now: clock.now) }
  var bookingDesk: BookingDesk { BookingDesk(at: key, in: database, clock: clock) }

  func day(_ text: String) -> Day? { Day.typed(text) { today } }
  func day(option name: String) throws -> Day? { try arguments.day(name) { today } }
  func resolvingDays(_ items: QueryItems) -> QueryItems { Arguments.resolvingDays(items) { today } }

  /// The booking that the second operand names.
  func namedBooking() throws -> Booking { try booking(named: arguments.operands[1]) }

  /// The booking with a reference or an id.
  func booking(named name: String) throws -> Booking {
    var filter = BookingFilter()
    filter.reference = name
    let found = try database.bookings(of: key, filter).bookings
    if let booking = found.first(where: { $0.reference == name }) ?? found.first { return booking }
    return try bookingDesk.read(name.lowercased(), token: nil)
  }

  func apply(_ change: BookingChange, to target: BookingTarget, asking question: String?) throws {
    try write(asking: question) { desk, shownTotal in
      var change = change
      change.expectedTotal = shownTotal
      return try desk.apply(change, to: target).booking
    }
  }

  /// Makes or changes a booking, and shows it. With a question, somebody at a terminal first sees
  /// what it would be, and `work` is then given the total that they agreed to.
  func write(
    asking question: String?,
    _ work: (inout BookingDesk, _ shownTotal: ExactDecimal?) throws -> Booking
  )
    throws
  {
    try explainingRefusals {
      var desk = bookingDesk
      var shownTotal: ExactDecimal?
      let asks = question != nil && Self.hasPerson && !arguments.has("yes") && !arguments.wantsJSON
      if asks || arguments.has("dry-run") {
        desk.isDryRun = true
        let preview = try work(&desk, nil)
        show(preview)
        guard let question, !arguments.has("dry-run") else {
          return Terminal.say("This was a dry run: nothing is saved.")
        }
        try Self.confirm(question)
        shownTotal = ExactDecimal(units: preview.total, decimals: preview.currency.digits)
        desk.isDryRun = false
      }
      let booking = try work(&desk, shownTotal)
      if asks { Terminal.show("Saved as \(booking.reference.printable).") } else { show(booking) }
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

  func show(_ booking: Booking) {
    guard !arguments.wantsJSON else {
      return Terminal.show(json: Answer.booking(booking, for: audience))
    }
    Terminal.show(BookingDrawing(booking: booking, property: property, now: clock.now).text)
  }
}
