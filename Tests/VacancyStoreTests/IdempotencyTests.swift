import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct IdempotencyTests {
    let inn: Inn

    init() throws { inn = try Inn() }

    @Test func aRepeatGetsTheSameBookingAndToken() throws {
      let first = try inn.send(Inn.order(), as: "once")
      let repeated = try inn.send(Inn.order(), as: "once")
      #expect(first.isNew && !repeated.isNew)
      #expect(repeated.booking.id == first.booking.id)
      #expect(first.token != nil && repeated.token == first.token)
      #expect(try inn.revision() == 2)
    }

    @Test func repeatsAtOnceMakeOneBooking() throws {
      let receipts = try atOnce(4) { try inn.send(Inn.order(), as: "once") }.map { try $0.get() }
      #expect(receipts.count(where: \.isNew) == 1)
      #expect(try inn.booked() == [1, 1, 0, 0])
    }

    @Test func aKeyServesOneRequestOfOneSender() throws {
      _ = try inn.send(Inn.order(), as: "once")
      let other = try Inn.order(from: 10)
      #expect(throws: IdempotencyKeyReused.self) { try inn.send(other, as: "once") }
      #expect(try inn.send(other, as: "once", from: "vk_other").isNew)
    }

    @Test func aRefusalDoesNotUseUpItsKey() throws {
      let inTheWay = try [inn.book(), inn.book()]
      #expect(throws: (any Error).self) { try inn.send(Inn.order(), as: "once") }
      try inn.cancel(inTheWay[0])
      #expect(try inn.send(Inn.order(), as: "once").isNew)
    }

    @Test func aKeyIsFreeAgainAfterADay() throws {
      _ = try inn.send(Inn.order(), as: "old")
      _ = try inn.send(Inn.order(), as: "forgotten")
      try inn.database.run("UPDATE idempotency_keys SET made_at = now() - interval '25 hours'")
      let other = try Inn.order(from: 10)
      #expect(try inn.send(other, as: "old").isNew)

      try inn.database.session { try $0.forgetOldAttempts() }
      #expect(try inn.database.count("idempotency_keys") == 1)
      #expect(try !inn.send(other, as: "old").isNew)
    }

    @Test func requestsUnderOneLockAreDecidedInTurn() throws {
      let requests = try (1...3).map { number in
        IdempotentOrder(try Inn.order(), idempotencyKey: "\(number)", from: .key(secret: "vk_shop"))
      }
      var desk = inn.desk()
      let revisions = try desk.book(requests).map { try? $0.get().booking.revision }
      #expect(revisions == [2, 2, nil])
      #expect(try inn.booked() == [2, 2, 0, 0])
    }
  }
}
