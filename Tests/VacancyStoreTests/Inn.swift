import Foundation
import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

/// A stored property with two doubles at 100.00 a night in March. It is 4 January 2027.
struct Inn {
  static let key = "inn"
  static let march = day("2027-03-01").month

  let database: Database

  init() throws {
    database = try Scratch.migrated()
    try addProperty(Self.key)
  }

  /// Leaves it at revision 1, with one event.
  func addProperty(_ key: String) throws {
    let settings = """
      {"code": "\(key)", "time_zone": "UTC", "currency": "EUR",
       "rooms": [{"code": "DBL", "count": 2, "max_guests": 2}], "plans": [{"code": "FLEX"}]}
      """
    try database.write { session in
      session.connection.send(
        "INSERT INTO properties (property, settings) VALUES (\(key), \(settings)::jsonb)")
      session.connection.send(
        """
        INSERT INTO dated_values (property, month, room, plan, feed, price_2)
        VALUES (\(key), \(Self.march), 'dbl', 'flex', '', \(Array(repeating: 10_000, count: 31)))
        """)
      session.writing(to: [key]) { $0.noteSettings(of: key) }
    }
  }

  func desk(at key: String = key, on today: String = "2027-01-04") -> BookingDesk {
    BookingDesk(at: key, in: database, clock: RulesClock(frozenAt: Instant("\(today)T09:00:00Z")))
  }

  /// One double from a day of March, for two nights.
  static func order(from dayOfMarch: Int = 1, guest: Guest = Guest(name: "Guest One")) throws
    -> Order
  {
    let checkIn = march.firstDay + dayOfMarch - 1
    let room = RoomOrder(
      room: try #require(Code("DBL")), plan: Code("FLEX"), party: Party(adults: 2))
    var order = try Order(checkIn: checkIn, checkOut: checkIn + 2, rooms: [room])
    order.guest = guest
    return order
  }

  func send(
    _ order: Order, as idempotencyKey: String = UUID().uuidString, from apiKey: String = "vk_shop",
    to key: String = key
  ) throws -> Receipt {
    let request = IdempotentOrder(order, idempotencyKey: idempotencyKey, from: .key(secret: apiKey))
    var desk = desk(at: key)
    return try desk.book([request])[0].get()
  }

  @discardableResult
  func book(from dayOfMarch: Int = 1, guest: Guest = Guest(name: "Guest One")) throws -> Booking {
    try send(Self.order(from: dayOfMarch, guest: guest)).booking
  }

  @discardableResult
  func cancel(_ booking: Booking, ifAt revisions: [Int]? = nil) throws -> Booking {
    var desk = desk()
    let target = BookingTarget(booking.id, by: Clerk(.desk), ifAt: revisions)
    return try desk.apply(BookingChange(.cancel), to: target).booking
  }

  /// Records that something changed on a day, as an import would.
  func note(on day: Day, rates: Bool = false, rooms: Bool = false) throws {
    try database.write(to: Self.key) { write in
      write.noteValues(
        of: Self.key, on: day...day, rateMonths: rates ? [day.month] : [],
        roomMonths: rooms ? [day.month] : [])
    }
  }

  func revision(of key: String = key) throws -> Int {
    try database.value("SELECT revision FROM properties WHERE property = \(key)")
  }

  func events(of key: String = key, after sequence: Int = 0) throws -> [RecordedEvent] {
    try database.session { try $0.events(of: key, after: sequence, limit: 10_000) }
  }

  /// The doubles that are booked on the first four nights of March.
  func booked() throws -> [Int] {
    try database.value("SELECT booked[:4] FROM rooms_sold WHERE property = \(Self.key)")
  }
}

func day(_ text: String) -> Day {
  guard let day = Day(text) else { preconditionFailure("\(text) is no day.") }
  return day
}
