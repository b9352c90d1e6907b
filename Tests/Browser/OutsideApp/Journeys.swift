import Foundation
import VacancyClient

private let stay = Stay(checkIn: Day("2047-03-05")!, nights: 2)!
private let family = Party(adults: 2, childAges: [7])

func problem(_ call: () async throws -> some Any) async throws -> Problem? {
  do {
    _ = try await call()
    return nil
  } catch let problem as Problem {
    return problem
  }
}

func shop(at hotel: PropertyClient, on api: APIClient) async throws -> [String: String?] {
  let details = try await hotel.details()
  let offer = try await hotel.quote(
    stay, options: ShoppingOptions(party: family, plan: "FLEX", promoCode: "friend")
  )
  .offers[0]
  let termsToday = offer.cancellationTerms(at: details.today.utcDate)
  let refused = try await hotel.quote(Stay(checkIn: Day("2047-03-20")!, nights: 1)!)
  let suiteOnly = Stay(checkIn: Day("2047-03-23")!, nights: 1)!
  let nearby = try await api.search(.around(suiteOnly, days: 1)).results[0]
  let weekend = try await api.search(
    .inMonth(stay.checkIn.month, nights: 2, arrivalDays: [.friday, .saturday]))
  return [
    "details":
      "\(details.name) \(details.today) \(details.publicBooking) \(details.rooms.map(\.code))",
    "offer":
      "\(offer.room) \(offer.total) \(offer.promotions.map(\.amount)) \(offer.charges.map(\.kind))",
    "free_until": offer.cancellationTerms(at: Day("2047-03-01")!.utcDate).until?.formatted(
      .iso8601),
    "too_late": "\(termsToday.penalty!) \(termsToday.until == nil)",
    "refused": "\(refused.unavailable[0].reasons.map(\.code)) \(refused.alternatives[0].checkIn)",
    "search": try await api.search(stay, properties: [hotel.code], currency: "EUR", sort: .total)
      .results[0].total
      .description,
    "nearby": "\(nearby.checkIn!) \(nearby.checkOut!) \(nearby.total)",
    "weekend": weekend.results[0].checkIn?.description,
    "problem": try await problem { try await api.property("nowhere").details() }.map {
      "\($0.status) \($0.code)"
    },
  ]
}

func book(at hotel: PropertyClient, desk: PropertyClient) async throws -> [String: String?] {
  let rooms = [RoomRequest(room: "DBL", plan: "FLEX", party: family)]
  let wrongPrice = BookingRequest(
    stay: stay, rooms: rooms, expectedTotal: Amount("1.00"), hold: true)
  let total = try await problem { try await hotel.book(wrongPrice, idempotencyKey: UUID()) }?.total

  let request = BookingRequest(stay: stay, rooms: rooms, expectedTotal: total, hold: true)
  let key = UUID()
  let hold = try await hotel.book(request, idempotencyKey: key)
  let retried = try await hotel.book(request, idempotencyKey: key)
  let confirmed = try await hotel.confirm(
    hold.id, guest: Guest(name: "Guest One"), token: hold.token)
  let longer = try await desk.change(
    hold.id, BookingChange(stay: Stay(checkIn: stay.checkIn, nights: 3)))
  _ = try await hotel.cancel(hold.id, token: hold.token)
  let read = try await hotel.booking(hold.id, token: hold.token)

  let full = BookingRequest(
    stay: Stay(checkIn: Day("2047-03-20")!, nights: 1)!, rooms: rooms, hold: true)
  let refusal = try await problem { try await desk.book(full, idempotencyKey: UUID()) }
  return [
    "hold": "\(hold.status) \(hold.total) \(hold.expiresAt != nil) \(retried.id == hold.id)",
    "confirmed": "\(confirmed.status) \(confirmed.guest?.name ?? "")",
    "changed": "\(longer.checkOut) \(longer.rooms[0].childAges)",
    "cancelled": "\(read.status) \(read.penalty?.description ?? "")",
    "refused": refusal.map { "\($0.code) \($0.roomIndex ?? -1) \($0.reasons?.map(\.code) ?? [])" },
  ]
}
