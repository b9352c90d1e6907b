import Foundation
import VacancyClient

private let today = Day("2047-03-04")!

/// Units, outages and the desk's day.
func planRooms(at desk: PropertyClient) async throws -> [String: String?] {
  let request = BookingRequest(
    stay: Stay(checkIn: today, nights: 2)!, rooms: [RoomRequest(room: "DBL", plan: "FLEX")],
    guest: Guest(name: "Guest One", email: "guest@example.com"))
  let booking = try await desk.book(request, idempotencyKey: UUID())
  let other = try await desk.book(request, idempotencyKey: UUID())
  let fixed = try await desk.chooseUnit(booking.id, UnitChoice("103")).rooms[0]
  let taken = try await problem { try await desk.chooseUnit(other.id, UnitChoice("103")) }
  var inUnit = BookingFilter()
  inUnit.unit = "103"
  inUnit.search = "one guest"
  let found = try await desk.bookings(inUnit).bookings

  let outage = try await desk.addOutage("105", nights: today...today, reason: "A leak")
  let plan = try await desk.roomPlan(today...today.advanced(by: 6))
  try await desk.endOutage(outage.id)
  let mended = try await desk.roomPlan(today...today)
  let day = try await desk.day()

  var change = BookingChange()
  change.unit = UnitChoice(nil, room: fixed.id)
  let freed = try await desk.change(booking.id, change).rooms[0]
  return [
    "fixed": "\(fixed.unit!) \(fixed.unitFixed!) \(fixed.units![0].checkOut) \(freed.unitFixed!)",
    "taken": "\(taken?.code == .unitTaken) \(found.map(\.id) == [booking.id])",
    "plan": "\(plan.units[2].stays[0].guest!) \(plan.units[4].outages == [outage])",
    "mended": "\(mended.units[4].outages.count)",
    "day": "\(day.arrivals.map { $0.step! }) \(day.evening.plans[0].adults) \(day.news.count)",
    "clean": "\(try await desk.markClean("101", false).clean)",
    "others": "\(try await desk.otherStays(booking.id).map(\.id) == [other.id])",
  ]
}

/// A group with its allotment, and the forecast.
func planAhead(at desk: PropertyClient) async throws -> [String: String?] {
  let nights = april.checkIn...april.checkIn.advanced(by: 1)
  var group = GroupRequest(
    name: "Choir", nights: nights, rooms: [.init("DBL", count: 3, price: Amount("80")!)],
    termsOf: "FLEX")
  group.promoCode = "CHOIR"
  group.releaseDays = 7
  let foreseen = try await desk.dryRun.makeGroup(group)
  let made = try await desk.makeGroup(group)
  let again = try await problem { try await desk.makeGroup(group) }
  let request = BookingRequest(
    stay: april, rooms: [RoomRequest(room: "DBL", plan: made.plan)],
    guest: Guest(name: "Guest One"), promoCode: made.promoCode)
  _ = try await desk.book(request, idempotencyKey: UUID())
  let night = try await desk.allotments(plan: made.plan)[0].nights[0]

  let forecast = try await desk.forecast(nights, room: "DBL")
  let pace = try await desk.pace(april.checkIn)
  let accuracy = try await desk.forecastAccuracy()
  return [
    "made": "\(foreseen.import == nil) \(made.import != nil) \(again!.code)",
    "night": "\(night.allotment) \(night.pickedUp) \(night.left) \(night.releaseOn!)",
    "forecast":
      "\(forecast.rows.map(\.sold)) \(forecast.rows[0].forecast == nil) \(forecast.room!)",
    "pace": "\(pace.dateLastYear) \(pace.points.compactMap(\.sold).max()!)",
    "accuracy": "\(accuracy.isEmpty) \(accuracy.allSatisfy { $0.error == nil })",
  ]
}
