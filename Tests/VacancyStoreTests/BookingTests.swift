import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct BookingTests {
    let inn: Inn

    init() throws { inn = try Inn() }

    private func page(of filter: BookingFilter) throws -> BookingPage {
      try inn.database.bookings(of: Inn.key, filter, today: day("2027-01-04"))
    }

    private func list(_ narrow: (inout BookingFilter) -> Void) throws -> [String] {
      var filter = BookingFilter()
      narrow(&filter)
      return try page(of: filter).bookings.map(\.id)
    }

    @Test func aBookingIsReadAsItWasWritten() throws {
      let guest = Guest(name: "Zoë \"O'Neill\", {x}", email: "zoe@example.com", note: "a\\b\n")
      let made = try inn.book(guest: guest)
      #expect(try inn.desk().read(made.id, token: nil) == made)
    }

    @Test func aTokenOpensOnlyItsOwnBookingAndOutlastsAChange() throws {
      let own = try inn.send(Inn.order())
      let other = try inn.book()
      try inn.cancel(own.booking)
      let token = try #require(own.token)
      #expect(try inn.desk().read(own.booking.id, token: token).status == .cancelled)
      #expect(throws: UnknownBooking.self) { try inn.desk().read(other.id, token: token) }
    }

    @Test func aPropertyHasOnlyItsOwnBookings() throws {
      try inn.addProperty("lodge")
      let elsewhere = try inn.send(Inn.order(), to: "lodge").booking
      #expect(throws: UnknownBooking.self) { try inn.cancel(elsewhere) }
      #expect(try list { _ in }.isEmpty)
    }

    @Test func theRoomsSoldFollowTheBookings() throws {
      let first = try inn.book(from: 1)
      try inn.book(from: 2)
      #expect(try inn.booked() == [1, 2, 1, 0])
      try inn.cancel(first)
      #expect(try inn.booked() == [0, 1, 1, 0])
    }

    @Test func aChangeFromAnOldRevisionIsRefused() throws {
      let booking = try inn.book()
      #expect(throws: BookingModified.self) {
        try inn.cancel(booking, ifAt: [booking.revision - 1])
      }
      #expect(try inn.cancel(booking, ifAt: [booking.revision]).status == .cancelled)
    }

    @Test func aDryRunWritesNothing() throws {
      let booking = try inn.book()
      var desk = inn.desk()
      desk.isDryRun = true
      let target = BookingTarget(booking.id, by: Clerk(.desk))
      #expect(try desk.apply(BookingChange(.cancel), to: target).booking.status == .cancelled)
      #expect(try desk.read(booking.id, token: nil) == booking)
      #expect(try inn.revision() == booking.revision)
    }

    @Test func aLapsedHoldIsExpiredBeforeAnyoneReleasesIt() throws {
      var order = try Inn.order()
      order.isHold = true
      let hold = try inn.send(order).booking
      #expect(try list { $0.status = .held } == [hold.id])

      try inn.database.run("UPDATE bookings SET expires_at = now() - interval '1 second'")
      #expect(try list { $0.status = .held }.isEmpty)
      #expect(try list { $0.status = .expired } == [hold.id])
      #expect(try inn.desk().releaseLapsedHolds(timeout: .seconds(60)) == 1)
      #expect(try inn.database.session { try $0.propertiesWithLapsedHolds() }.isEmpty)
    }

    @Test func eachFilterFindsItsBookings() throws {
      let early = try inn.book(from: 1, guest: Guest(name: "José Early"))
      let late = try inn.book(from: 3)
      let cancelled = try inn.cancel(inn.book(from: 3))
      let third = day("2027-03-03")

      #expect(try list { $0.arriving = third } == [late.id])
      #expect(try list { $0.departing = third } == [early.id])
      #expect(try list { $0.staying = third } == [late.id])
      #expect(try list { $0.nights = Period(from: third, to: third) } == [cancelled.id, late.id])
      #expect(try list { $0.status = .cancelled } == [cancelled.id])
      #expect(try list { $0.reference = late.reference.lowercased() } == [late.id])
      #expect(try list { $0.guest = "JOSE" } == [early.id])
      #expect(try list { $0.guest = "jo" } == [early.id])
    }

    @Test func pagesComeNewestFirstAndMissNone() throws {
      let made = try (1...5).map { try inn.book(from: 3 * $0).id }
      var filter = BookingFilter()
      filter.limit = 2
      var pages: [[String]] = []
      repeat {
        let page = try self.page(of: filter)
        pages.append(page.bookings.map(\.id))
        filter.cursor = page.next
      } while filter.cursor != nil && pages.count < 5
      #expect(pages == [[made[4], made[3]], [made[2], made[1]], [made[0]]])
    }

    @Test func changesComeInTheirOrderWithWhatWasRemoved() throws {
      let (first, second, third) = try (inn.book(from: 1), inn.book(from: 5), inn.book(from: 9))
      try inn.database.write(to: Inn.key) { write in
        write.save(BookingWrite(from: second, to: nil, by: .import, at: nil), at: Inn.key)
      }
      try inn.cancel(first)
      #expect(try list { $0.changedSince = third.revision } == [second.id, first.id])
      #expect(try list { _ in } == [third.id, first.id])
    }
  }
}
