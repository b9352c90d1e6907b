import Foundation
import VacancyClient

private let today = Day("2047-03-04")!

/// Previews, a move at the agreed prices and an early departure.
func amend(at desk: PropertyClient) async throws -> [String: String?] {
  let guest = Guest(name: "Guest One", country: "PT", address: "1 Quay Street")
  let stay = Stay(checkIn: today, nights: 2)!
  var request = BookingRequest(
    stay: stay, rooms: [RoomRequest(room: "DBL", plan: "FLEX")], guest: guest)
  request.staffNote = "A regular"
  let foreseen = try await desk.dryRun.book(request, idempotencyKey: UUID())
  let countAfterDryRun = try await desk.bookings().bookings.count
  let made = try await desk.book(request, idempotencyKey: UUID())

  var suite = RoomRequest(room: "STE", plan: "FLEX")
  suite.id = made.rooms[0].id
  var move = BookingChange(rooms: [suite])
  let dearer = try await desk.dryRun.change(ifUnchanged: made, move)
  move.keepPrices = true
  move.lang = "pt"
  let moved = try await desk.change(ifUnchanged: made, move)
  let entry = moved.history.last!
  let report = try await desk.report(today...today.advanced(by: 9), by: .country, room: "STE")
  let figures = report.rows[0]

  var second = BookingRequest(
    stay: stay, rooms: [RoomRequest(room: "STE", plan: "FLEX")], guest: guest)
  second.force = [.soldOut]
  _ = try await desk.book(second, idempotencyKey: UUID())
  let finding = try await desk.attention()[0]

  let arrived = try await desk.checkIn(made.id)
  let owing = try await desk.dryRun.checkOut(made.id)
  let waived = try await desk.checkOut(made.id, waive: true)

  return [
    "foreseen": "\(foreseen.total == made.total) \(foreseen.token == nil) \(countAfterDryRun)",
    "made": "\(made.lang!) \(made.staffNote!) \(made.guest!.country!) \(made.priced)",
    "moved": "\(dearer.rooms[0].roomTotal) \(moved.rooms[0].roomTotal) \(moved.rooms[0].id)",
    "entry": "\(entry.origin!) \(entry.changed!.sorted()) \(entry.total == moved.total)",
    "report": "\(report.room!) \(figures.key!) \(figures.guestNights) \(figures.charges["CITY"]!)",
    "finding": "\(finding.kind == .oversold) \(finding.room!) \(finding.dates[0].to)",
    "actions": "\(arrived.actions == [.checkOut, .change]) \(waived.actions == [.reinstate])",
    "left": "\(owing.owed!) \(waived.owed!)",
  ]
}
