import Testing
import VacancyDomain
import VacancyStore

@testable import VacancyWorker

@Suite struct RebuildPlanTests {
  let year = Month("2027-01")!..<Month("2028-01")!

  func plan(published: Range<Month>? = nil, _ edit: (inout DirtyMonths) -> Void) -> (
    rates: [Int], rooms: [Int]
  ) {
    var change = DirtyMonths()
    edit(&change)
    let plan = RebuildPlan(horizon: year, published: published ?? year, change: change)
    return (plan.rateMonths.map(\.ordinal), plan.roomMonths.map(\.ordinal))
  }

  @Test func aRateInMarchReachesBackToJanuary() {
    #expect(plan { $0.rateMonths = [Month("2027-03")!] } == ([1, 2, 3], []))
  }

  @Test func aRateInJuneReachesBackToMay() {
    #expect(plan { $0.rateMonths = [Month("2027-06")!] } == ([5, 6], []))
  }

  @Test func aRatePastTheHorizonReachesItsEnd() {
    #expect(plan { $0.rateMonths = [Month("2028-01")!] } == ([12], []))
  }

  @Test func aBookingRebuildsNoPrices() {
    #expect(plan { $0.roomMonths = [Month("2027-06")!] } == ([], [6]))
  }

  @Test func newSettingsRebuildEverything() {
    #expect(plan { $0.changesSettings = true } == (Array(1...12), Array(1...12)))
  }

  @Test func aMonthThatHasComeIntoTheHorizonIsAdded() {
    #expect(plan(published: year.lowerBound - 1..<year.upperBound - 1) { _ in } == ([12], [12]))
  }
}
