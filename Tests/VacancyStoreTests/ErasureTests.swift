import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct ErasureTests {
    let inn: Inn

    init() throws { inn = try Inn() }

    private func erase(on today: String, _ narrow: (inout ErasureScope) -> Void) throws -> Erased {
      var scope = ErasureScope()
      narrow(&scope)
      var desk = inn.desk(on: today)
      return try desk.eraseGuests(in: scope, by: Clerk(.desk))
    }

    private func guestName(of booking: Booking) throws -> String? {
      try inn.desk().read(booking.id, token: nil).guest?.name
    }

    @Test func onlyStaysThatEndedBeforeTheDayAreErased() throws {
      let old = try inn.book(from: 1)
      let recent = try inn.book(from: 10)
      let erased = try erase(on: "2027-04-01") { $0.before = day("2027-03-12") }
      #expect(erased.references == [old.reference])
      #expect(try guestName(of: old) == nil)
      #expect(try guestName(of: recent) == "Guest One")
      #expect(
        try inn.database.value("SELECT array_agg(booking) FROM idempotency_keys") == [recent.id])
      #expect(try inn.booked() == [1, 1, 0, 0])
    }

    @Test func aGuestsComingStayIsLeftAndNamed() throws {
      let guest = Guest(name: "Zoë", email: "zoe@example.com")
      let past = try inn.book(from: 1, guest: guest)
      let coming = try inn.book(from: 20, guest: guest)
      let another = try inn.book(from: 1)
      let erased = try erase(on: "2027-03-10") { $0.guest = "ZOE" }
      #expect(erased.references == [past.reference])
      #expect(erased.unended == [coming.reference])
      #expect(try [past, coming, another].map(guestName) == [nil, "Zoë", "Guest One"])
    }

    @Test func aNameDoesNotReachANamesake() throws {
      let own = try inn.book(guest: Guest(name: "Zoë", email: "one@example.com"))
      let namesake = try inn.book(guest: Guest(name: "Zoë", email: "two@example.com"))
      #expect(throws: SharedGuestName.self) { try erase(on: "2027-04-01") { $0.guest = "Zoë" } }
      _ = try erase(on: "2027-04-01") { $0.guest = "one@example.com" }
      #expect(try [own, namesake].map(guestName) == [nil, "Zoë"])
    }

    @Test(arguments: [false, true])
    func theCopyForAnUndoIsErasedToo(isBookingRemoved: Bool) throws {
      let booking = try inn.book()
      try inn.database.write(to: Inn.key) { write in
        let property = try write.session.property(Inn.key)
        let stored = try write.session.bookingRecords([booking.reference], of: Inn.key).first
        let new = isBookingRemoved ? nil : booking
        let change = BookingWrite(from: booking, to: new, by: .import, at: property)
        let journaled = JournaledWrite(change, marked: ImportMark(writer: 1), replacing: stored)
        try write.save([journaled], at: Inn.key, asImport: 1)
      }
      let namingGuest: Query = "undo_bookings WHERE guest::text LIKE '%Guest One%'"
      #expect(try inn.database.count(namingGuest) == 1)
      _ = try erase(on: "2027-04-01") { $0.before = day("2027-04-01") }
      #expect(try inn.database.count(namingGuest) == 0)
      #expect(try inn.database.count("undo_bookings") == 1)
    }
  }
}
