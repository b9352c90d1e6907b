import Testing

@testable import VacancyClient

@Suite struct LayoutTests {
  @Test(arguments: [
    ("2027-02", Weekday.monday, 28, "2027-02-01"), ("2027-02", .sunday, 35, "2027-01-31"),
    ("2027-05", .monday, 42, "2027-04-26"), ("2027-05", .saturday, 35, "2027-05-01"),
  ])
  func aMonthHasTheRowsThatItNeeds(name: String, weekStart: Weekday, cells: Int, corner: String) {
    let slots = CalendarLayout(weekStart: weekStart).slots(in: month(name))
    #expect(slots.count == cells)
    #expect(slots.first?.day == day(corner))
  }

  @Test(arguments: Weekday.allCases) func everyDayStandsUnderItsWeekday(weekStart: Weekday) {
    let layout = CalendarLayout(weekStart: weekStart, sixWeeks: true)
    #expect(layout.weekdays.first == weekStart)
    for month in month("2027-01")...month("2028-12") {
      let slots = layout.slots(in: month)
      #expect(slots.map { $0.row * 7 + $0.column } == Array(0..<42))
      #expect(slots.allSatisfy { layout.weekdays[$0.column] == $0.day.weekday })
      #expect(slots.filter { $0.position == .current }.map(\.day) == Array(month.days))
    }
  }

  @Test func aWeekIsOneRow() {
    let slots = CalendarLayout(weekStart: .sunday).slots(inWeekOf: day("2027-03-02"))
    #expect(slots.map(\.day) == Array(day("2027-02-28")...day("2027-03-06")))
    #expect(slots.map(\.position) == [.previous] + Array(repeating: .current, count: 6))
  }

  @Test func indexesAndMonthsConvertBothWays() {
    let pages = MonthPages(firstDay: day("2027-11-30"), lastDay: day("2028-02-01"))
    #expect(pages.map(\.description) == ["2027-11", "2027-12", "2028-01", "2028-02"])
    #expect(pages.map(pages.index(of:)) == [0, 1, 2, 3])
    #expect(pages.index(of: month("2027-10")) == nil && pages.index(of: month("2028-03")) == nil)
  }

  @Test func aStayHasABandOnEachRow() {
    let march = CalendarLayout().slots(in: month("2027-03"))
    #expect(
      Selection.stay(stay("2027-03-06", "2027-03-15")).bands(in: march) == [
        RowBand(row: 0, columns: 5...6, startsStay: true, endsStay: false),
        RowBand(row: 1, columns: 0...6, startsStay: false, endsStay: false),
        RowBand(row: 2, columns: 0...0, startsStay: false, endsStay: true),
      ])
    #expect(Selection.stay(stay("2027-02-01", "2027-02-05")).bands(in: march).isEmpty)
    #expect(Selection.nights([day("2027-03-01"), day("2027-03-02")]).bands(in: march).isEmpty)
  }
}
