/// Something at a property that cannot sell, or that looks mistaken.
package struct Finding: Hashable, Sendable {
  /// The gravest first.
  package enum Kind: String, CaseIterable, Sendable {
    case drift, oversold
    case roomWithoutPlan = "room_without_plan"
    case noPrices = "no_prices"
    case unpricedGap = "unpriced_gap"
    case ratesRunOut = "rates_run_out"
    case partyUnpriced = "party_unpriced"
    case minAboveMax = "min_above_max"
    case minStayTooLong = "min_stay_too_long"
    case unreachableNights = "unreachable_nights"
    case priceOutlier = "price_outlier"
  }

  package let kind: Kind
  package let room: String
  package let plan: String?
  package let message: String
  package let remedy: String
  /// Ascending runs of days.
  package fileprivate(set) var dates: [ClosedRange<Day>] = []

  init(_ kind: Kind, room: String, plan: String? = nil, _ message: String, remedy: String) {
    self.kind = kind
    self.room = room
    self.plan = plan
    self.message = message
    self.remedy = remedy
  }

  package var dayCount: Int { dates.reduce(0) { $0 + $1.count } }
}

/// Gathers findings, and makes one of those that differ only in their dates.
struct Findings {
  private var found: [Finding] = []
  private var indices: [Finding: Int] = [:]

  /// Takes ascending days that follow any already given for this finding. With none, there is nothing to report.
  mutating func add(_ finding: @autoclosure () -> Finding, on days: some Sequence<Day>) {
    var runs = days.runs
    guard let first = runs.first else { return }
    let finding = finding()
    let index = indices[finding] ?? found.count
    if index == found.count {
      indices[finding] = index
      found.append(finding)
    }
    if let last = found[index].dates.last, last.upperBound + 1 == first.lowerBound {
      found[index].dates.removeLast()
      runs[0] = last.lowerBound...first.upperBound
    }
    found[index].dates += runs
  }

  var gravestFirst: [Finding] { Finding.Kind.allCases.flatMap { kind in found.filter { $0.kind == kind } } }
}
