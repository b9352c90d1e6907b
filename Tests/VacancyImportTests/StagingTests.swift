import Testing
import VacancyDomain

@testable import VacancyFormats
@testable import VacancyImport

@Suite struct StagingTests {
  @Test func aRunGivesExactlyItsWeekdays() throws {
    for first in 20_800..<20_870 {
      for (length, bits) in [(0, 0x7F), (3, 0x41), (30, 0x15), (400, 0x7F), (65, 0x08)]
        as [(Int, UInt8)]
      {
        let days = Day(number: first)...Day(number: first + length)
        let expected = days.filter { bits >> $0.weekday.index & 1 != 0 }
        let run = ValueRun(
          value: 1, first: UInt16(first), last: UInt16(first + length), slot: 0, field: 0,
          weekdays: bits)
        var found: [Day] = []
        run.forEachMonth { found += $0.days(in: $1) }
        #expect(found == expected)
        let weekdays = Weekdays(rawValue: bits)
        let dates = try Dates(from: days.lowerBound, to: days.upperBound, weekdays: weekdays)
        #expect(dates.count == expected.count)
      }
    }
  }

  @Test func everyFieldHasRoomInARun() {
    #expect(Field.allCases.count <= StagedField.roomsLeft)
  }

  @Test func oneWindowHoldsTheLongestHorizonInAnyZone() {
    for number in 20_800..<22_300 {
      let (now, today) = (Instant(seconds: number * 86_400), Day(number: number))
      let months = PlanningWindow(holding: today.month, now: now).months
      #expect(
        months.contains((today - 2).month)
          && months.contains((today + 1 + Limits.horizonDays).month + 2))
    }
  }

  @Test func bookingsComeTogetherAgainAfterBeingSpilled() throws {
    let (spool, log) = (Spool(capacity: 500), BookingLog())
    for order in 0..<900 {
      try spool.makeRoom()
      var room = BookingFacts.Room(
        room: try #require(Code("DBL")), nights: Dates.earliest..<Dates.latest)
      room.childAges = [4]
      room.total = Price(-order)
      let facts = BookingFacts(reference: "R\(order % 100)", rooms: [room])
      log.add(
        BookingRow(facts: facts, isWhole: false, file: order / 600, order: order, line: 0),
        spool: spool)
    }
    var totals: [String: [Price]] = [:]
    try log.forEachBatch { bookings in
      for facts in bookings.map(BookingFacts.init(joining:)) {
        totals[facts.reference] = facts.rooms.compactMap(\.total)
      }
    }
    #expect(totals.count == 100)
    for number in 0..<100 {
      #expect(totals["R\(number)"] == [-600, -700, -800].map { $0 - Price(number) })
    }
  }

}
