import Foundation
import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

/// The front desk of the property that a command names. Whoever can reach the database may do all that a desk key can.
struct TerminalDesk {
  let key: String
  let database: Database
  let property: Property
  let clerk = Clerk(name: (Environment["SUDO_USER"] ?? NSUserName()).printable, isDesk: true)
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
  var audience: BookingAudience { BookingAudience(now: clock.now, isStaff: true) }

  /// A day that is written as YYYY-MM-DD, `today` or `tomorrow`.
  func day(_ text: String) -> Day? {
    switch text.lowercased() {
    case "today": today
    case "tomorrow": today + 1
    default: Day(text)
    }
  }

  func day(option name: String) throws(UsageError) -> Day? {
    try arguments.value(name, day, expected: "a day as YYYY-MM-DD, today or tomorrow")
  }

  /// The same parameters, with each day written as the API takes it.
  func resolvingDays(_ items: QueryItems) -> QueryItems {
    let days = ["from", "to", "arriving", "departing", "staying", "booked_since"]
    return items.map { name, value in
      guard days.contains(name), let day = day(value) else { return (name, value) }
      return (name, day.description)
    }
  }

  /// The booking that the second operand names, by its reference or its id.
  func namedBooking() throws -> Booking {
    let name = arguments.operands[1]
    var filter = BookingFilter()
    filter.reference = name
    let found = try database.bookings(of: key, filter).bookings
    if let booking = found.first(where: { $0.reference == name }) ?? found.first { return booking }
    return try BookingDesk(at: key, in: database, clock: clock).read(name.lowercased(), token: nil)
  }

  /// Makes or changes a booking, and shows it. A refusal says how the desk can overrule it.
  func write(_ work: (inout BookingDesk) throws -> Booking) throws {
    var desk = BookingDesk(at: key, in: database, clock: clock)
    do {
      show(try work(&desk))
    } catch Refusal.unavailable(let roomIndex, let reasons) {
      Terminal.say("vacancy: room \(roomIndex + 1) cannot be booked.")
      Terminal.say(Table.text(reasons.map { [$0.code, $0.message] }, indent: 2))
      let forcible = reasons.filter { $0.kind != .noPrice }.map(\.code)
      if forcible.count < reasons.count { Terminal.say("Give the nights a --price.") }
      if !forcible.isEmpty { Terminal.say("To overrule this, add --force \(forcible.joined(separator: ","))") }
      throw ReportedFailure()
    } catch Refusal.stayTooLong {
      Terminal.say("vacancy: \(Refusal.stayTooLong) With --force stay_too_long, it may last \(Stay.maxForcedNights).")
      throw ReportedFailure()
    }
  }

  func show(_ booking: Booking) {
    guard !arguments.wantsJSON else { return Terminal.show(json: Answer.booking(booking, for: audience)) }
    Terminal.show(BookingDrawing(booking: booking, now: clock.now).text)
  }
}
