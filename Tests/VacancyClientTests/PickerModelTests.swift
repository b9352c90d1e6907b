import Foundation
import Testing

@testable import VacancyClient

/// A source of the kind that an app may bring. Any night costs 50 for each adult, and answers can
/// be held back. What taps select is tested against a real server, with the web picker's table in
/// Tests/Browser.
@MainActor final class FlatRateSource: CalendarSource {
  var months: [String] = []
  var isDown = false
  var holdsBack = false
  var heldBack: [CheckedContinuation<Void, Never>] = []

  func calendar(month: Month?, months: Int, nights: Int?, options: ShoppingOptions) async throws
    -> MonthView
  {
    self.months.append(month?.description ?? "own")
    if isDown { throw URLError(.cannotConnectToHost) }
    if holdsBack { await withCheckedContinuation { heldBack.append($0) } }
    let month = month ?? Month("2027-01")!
    let price = Amount("\(50 * options.party.adults)")!
    let days = month.days.map {
      CalendarDay(
        date: $0, status: .open, roomsLeft: 5, label: nil, checkIn: true, checkOut: true,
        nights: [1, 2],
        from: .init(room: "DBL", plan: "FLEX", nights: 1, total: price, nightly: price))
    }
    return MonthView(
      currency: "JPY", revision: 1, stale: false, today: day("2027-01-04"),
      firstDay: day("2027-01-04"),
      lastDay: day("2027-06-10"), months: [.init(month: month, days: days)])
  }

  func checkOuts(from checkIn: Day, options: ShoppingOptions) async throws -> [CheckOut] {
    throw URLError(.cannotConnectToHost)
  }
}

@MainActor @Suite(.timeLimit(.minutes(1))) struct PickerModelTests {
  let source = FlatRateSource()
  let model: PickerModel

  init() {
    model = PickerModel(source: source)
  }

  func cell(_ text: String) -> Cell? {
    model.state.cells(in: CalendarLayout().slots(inWeekOf: day(text))).first { $0.id == day(text) }
  }

  @Test func neighboursArePrefetchedOnceAndWithinTheHorizon() async {
    model.show()
    await model.settle()
    #expect(source.months == ["own", "2027-02"])

    model.show(month("2027-04"), count: 2)
    await model.settle()
    #expect(source.months.dropFirst(2).sorted() == ["2027-03", "2027-04", "2027-05", "2027-06"])

    model.show(month("2031-01"))
    await model.settle()
    #expect(model.state.month == month("2027-06"))
    #expect(source.months.count == 6)
  }

  @Test func aLateAnswerNeverOverwritesANewerOne() async {
    source.holdsBack = true
    model.show()
    // This waits on the first request, whose answer is the late one.
    let late = Task { await model.settle() }
    while source.heldBack.isEmpty { await Task.yield() }

    source.holdsBack = false
    model.options.party.adults = 3
    await model.settle()
    source.heldBack[0].resume()
    await late.value
    #expect(cell("2027-01-20")?.details?.from?.nightly == Amount("150"))
  }

  @Test func aFailureIsShownUntilARetryWorks() async {
    var seen: [Bool] = []
    model.onChange = { seen.append($0.hasFailed) }
    source.isDown = true
    model.show()
    await model.settle()
    #expect(seen == [false, true])
    #expect(cell("2027-01-20")?.refusal?.code == .loading)

    source.isDown = false
    model.refresh()
    await model.settle()
    #expect(!model.state.hasFailed && model.state.pages?.count == 6)
  }

  @Test func theMonthViewAloneGuardsARange() async {
    model.show()
    await model.settle()
    #expect(cell("2027-01-04")?.isToday == true && cell("2027-01-03")?.closure?.code == .past)

    model.tap(day("2027-01-20"))
    await model.settle()
    let enabled = model.state.cells(in: CalendarLayout().slots(in: month("2027-01"))).filter {
      $0.refusal == nil
    }
    #expect(enabled.map(\.id.dayOfMonth) == [18, 19, 20, 21, 22])
    #expect(enabled.filter(\.isSelected).map(\.id.dayOfMonth) == [20])
  }

  @Test func aSelectionSetByTheAppIsCheckedToo() async {
    model.show()
    model.select(.stay(stay("2027-05-03", "2027-05-08")))
    await model.settle()
    #expect(model.state.refusal?.message == "Stay at most 2 nights")
  }
}
