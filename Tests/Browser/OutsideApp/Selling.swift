import Foundation
import VacancyClient

let april = Stay(checkIn: Day("2047-04-10")!, nights: 2)!

/// Parties, extras, payments, a private plan and another language, as a guest's app uses them.
func sell(at hotel: PropertyClient) async throws -> [String: String?] {
  let options = ShoppingOptions(parties: [Party(), Party(adults: 2, childAges: [4, 9])])
  let combinations = try await hotel.combinations(april, options: options)
  let month = try await hotel.calendar(month: april.checkIn.month, options: options)
  let checkOuts = try await hotel.checkOuts(from: april.checkIn, options: options)

  let parking = [ChosenExtra("PARK", count: 2)]
  let flexible = ShoppingOptions(room: "DBL", plan: "FLEX")
  let offer = try await hotel.quote(april, extras: parking, options: flexible).offers[0]
  let rooms = [RoomRequest(room: "DBL", plan: "FLEX", extras: parking + [ChosenExtra("COT")])]
  let hold = try await hotel.book(
    BookingRequest(stay: april, rooms: rooms, hold: true), idempotencyKey: UUID())
  let noCot = try await hotel.quote(april, extras: [ChosenExtra("COT")], options: flexible)
    .unavailable[0].reasons[0]
  let tooMany = try await problem {
    try await hotel.quote(april, extras: [ChosenExtra("PARK", count: 3)])
  }

  let details = try await hotel.details(promoCode: "acme")
  let short = try await hotel.quote(Stay(checkIn: Day("2047-03-12")!, nights: 1)!)
  let found = try await hotel.booking(hold.id, token: hold.token).rooms[0]
  return [
    "cheapest": combinations.cheapest.map { "\($0.total) \($0.rooms.map(\.room))" },
    "choices": "\(combinations.rooms.map(\.offers.count))",
    "calendar": "\(month.months[0].days[9].from!.total) \(checkOuts[1].offer!.total)",
    "extras": "\(offer.extras!.map { "\($0.name) \($0.amount) \($0.maxCount)" })",
    "payments":
      "\(offer.payments!.map { "\($0.due?.description ?? "now") \($0.amount)" }) "
      + "\(offer.dueLater!)",
    "booked":
      "\(found.extras!.map { "\($0.code) \($0.count)" }) \(found.payments!.count) \(hold.total)",
    "no_cot": "\(noCot.code == .extraUnavailable) \(noCot.extra!)",
    "too_many": "\(tooMany?.code == .invalidExtra)",
    "details":
      "\(details.rooms[0].name) \(details.plans.map(\.code)) \(details.languages!.sorted())",
    "reason": short.unavailable[0].reasons[0].message,
  ]
}
