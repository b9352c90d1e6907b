import Testing

@testable import VacancyDomain

func day(_ text: String) -> Day { Day(text)! }

@Suite struct DayTests {
  @Test func everyDayOfFourCenturiesFollowsTheOneBefore() {
    var expected = day("1900-01-01")
    for year in 1900..<2300 {
      let isLeap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
      for (index, length) in [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        .enumerated()
      {
        let last = expected + (length - 1)
        #expect(Day(year: year, month: index + 1, day: 1) == expected)
        #expect(last.parts == (year, index + 1, length))
        expected = last + 1
      }
    }
    #expect(day("1970-01-01").number == 0)
    #expect(day("2027-01-04").weekday == .monday)
    #expect(day("1969-12-28").weekday == .sunday)
  }

  @Test(arguments: [
    "2027-02-29", "2027-3-01", "2027-03-01T00:00:00Z", " 2027-03-01", "2027/03/01", "٢٠٢٧-03-01",
    "0000-01-01", "",
  ])
  func onlyPlainRealDaysAreRead(text: String) { #expect(Day(text) == nil) }

  @Test func instantsAreReadWithOffsetsAndWrittenInUTC() {
    #expect(Instant("2027-01-04T10:30:00.25+01:30")?.description == "2027-01-04T09:00:00.250Z")
    #expect(Instant("1969-12-31t23:59:59z")?.seconds == -1)
    #expect(Instant("2027-01-04T09:00:00") == nil)
    #expect(Instant("2027-01-04T24:00:00Z") == nil)
  }

  @Test func aStayHasOneToThirtyNights() throws {
    #expect(throws: Refusal.stayTooShort) {
      try Stay(checkIn: day("2027-03-01"), checkOut: day("2027-03-01"))
    }
    #expect(throws: Refusal.stayTooLong) {
      try Stay(checkIn: day("2027-03-01"), checkOut: day("2027-04-01"))
    }
    #expect(try Stay(checkIn: day("2027-03-01"), checkOut: day("2027-03-31")).length == 30)
  }

  @Test(arguments: [
    ("2027-02", Weekday.monday, 0, 4), ("2027-02", .sunday, 1, 5), ("2027-08", .monday, 6, 6),
  ])
  func monthsTakeFourToSixRows(month: String, start: Weekday, leading: Int, weeks: Int) {
    let layout = MonthLayout(Month(month)!, weekStart: start, padding: .weeks)
    #expect((layout.leadingDays, layout.weeks, layout.days.count) == (leading, weeks, 7 * weeks))
    #expect(layout.days.lowerBound.weekday == start)
  }
}

@Suite struct ZoneTests {
  /// Clocks go from 01:00 to 02:00 on 28 March, and from 02:00 back to 01:00 on 31 October.
  let lisbon = ZoneRules(
    name: "Europe/Lisbon",
    periods: [
      ("2027-01-01T00:00:00Z", 0), ("2027-03-28T01:00:00Z", 3600), ("2027-10-31T01:00:00Z", 0),
    ].map {
      ZoneRules.Period(start: Instant($0)!.seconds, offset: $1)
    })

  @Test(arguments: [
    ("2027-03-28", "01:30", "2027-03-28T01:00:00Z"),
    ("2027-03-28", "02:30", "2027-03-28T01:30:00Z"),
    ("2027-10-31", "01:30", "2027-10-31T00:30:00Z"),
    ("2027-10-31", "02:00", "2027-10-31T02:00:00Z"),
    ("2027-03-27", "26:00", "2027-03-28T01:00:00Z"),
    ("1950-06-01", "15:00", "1950-06-01T15:00:00Z"),
  ])
  func aRepeatedTimeIsItsFirstAndASkippedOneItsEnd(date: String, time: String, expected: String) {
    #expect(lisbon.instant(of: LocalTime(time)!, on: day(date)).description == expected)
  }

  @Test func theLocalDateFollowsTheOffset() {
    #expect(lisbon.day(at: Instant("2027-06-30T23:00:00Z")!) == day("2027-07-01"))
    #expect(lisbon.day(at: Instant("2027-11-30T23:00:00Z")!) == day("2027-11-30"))
  }
}
