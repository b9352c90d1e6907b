import Foundation
import VacancyClient

private let today = Day("2047-03-04")!

/// Overrides, a guarded change, endings and lists, as a front desk's app uses them.
func runDesk(_ desk: PropertyClient) async throws -> [String: String?] {
  var room = RoomRequest(room: "DBL", plan: "FLEX")
  room.price = Amount("70.00")
  var lateRoom = RoomRequest(room: "STE", plan: "FLEX")
  lateRoom.checkIn = Day("2047-05-04")
  lateRoom.prices = [Amount("150.00")!, Amount("160.00")!]
  var request = BookingRequest(
    checkIn: Day("2047-04-01")!, checkOut: Day("2047-05-06")!, rooms: [room, lateRoom],
    guest: Guest(name: "Guest One"))
  let tooLong = try await problem { try await desk.book(request, idempotencyKey: UUID()) }
  request.force = [.stayTooLong, .soldOut]
  request.reference = "PO-7"
  request.source = "phone"
  let long = try await desk.book(request, idempotencyKey: UUID())
  let taken = try await problem { try await desk.book(request, idempotencyKey: UUID()) }

  let renamed = try await desk.change(
    ifUnchanged: long, BookingChange(guest: Guest(name: "Guest Three")))
  let stale = try await problem {
    try await desk.change(ifUnchanged: long, BookingChange(guest: Guest(name: "Late")))
  }
  let waived = try await desk.cancel(long.id, penalty: Amount("5.00")!)
  let reinstated = try await desk.reinstate(long.id, force: [.soldOut])

  let rooms = [RoomRequest(room: "DBL", plan: "FLEX")]
  let arrival = BookingRequest(
    stay: Stay(checkIn: today, nights: 3)!, rooms: rooms, guest: Guest(name: "Guest Two"))
  let short = try await desk.book(arrival, idempotencyKey: UUID())
  let missed = try await desk.noShow(short.id, penalty: Amount("20.00"))
  _ = try await desk.reinstate(short.id)
  _ = try await desk.checkIn(short.id)
  var move = BookingChange(rooms: [RoomRequest(room: "STE", plan: "FLEX")])
  move.from = today.advanced(by: 1)
  let moved = try await desk.change(short.id, move)

  let filters = [
    BookingFilter(arriving: today), BookingFilter(departing: long.checkOut),
    BookingFilter(staying: long.checkIn),
    BookingFilter(source: "phone"), BookingFilter(guest: "two"), BookingFilter(status: .cancelled),
  ]
  var listed: [[String]] = []
  for filter in filters {
    listed.append(try await desk.bookings(filter).bookings.compactMap(\.guest?.name))
  }
  let report = try await desk.report(long.checkIn...long.checkIn.advanced(by: 9), by: .source).total
  let left = try await desk.checkOut(short.id)

  return [
    "refusals":
      "\(tooLong?.code == .stayTooLong) \(taken?.code == .referenceTaken) "
      + "\(stale?.code == .preconditionFailed)",
    "long": "\(long.reference) \(long.source!) \(long.forced!) \(long.history[0].forced!)",
    "rooms": "\(long.rooms.map { "\($0.checkIn) \($0.roomTotal)" })",
    "renamed": renamed.guest?.name,
    "endings":
      "\(waived.owed!) \(reinstated.status) \(reinstated.owed == long.total) \(missed.owed!)",
    "fee": "\(short.cancellationFee!) \(waived.cancellationFee == nil)",
    "moved": "\(moved.rooms.map { "\($0.room) \($0.checkIn) \($0.checkOut) \($0.continues!)" })",
    "listed": "\(listed)",
    "report":
      "\(report.sold) of \(report.capacity) \(report.occupancy!) \(report.revenue) \(report.adr!)",
    "left": "\(left.leftOn!) \(left.checkOut)",
  ]
}
