/// Something at a property that cannot sell, or that looks mistaken.
package struct Finding: Hashable, Sendable {
  /// The gravest first.
  package enum Kind: String, CaseIterable, Sendable {
    case drift, oversold, unplaced
    case bookingConflict = "booking_conflict"
    case connectionTrouble = "connection_trouble"
    case backupFailing = "backup_failing"
    case allotmentTooLarge = "allotment_too_large"
    case roomsAboveCount = "rooms_above_count"
    case tiersOverlap = "tiers_overlap"
    case roomWithoutPlan = "room_without_plan"
    case noPrices = "no_prices"
    case seasonUnpriced = "season_unpriced"
    case seasonHidden = "season_hidden"
    case unpricedGap = "unpriced_gap"
    case ratesRunOut = "rates_run_out"
    case partyUnpriced = "party_unpriced"
    case priceInverted = "price_inverted"
    case priceOutOfLimits = "price_out_of_limits"
    case minAboveMax = "min_above_max"
    case minStayTooLong = "min_stay_too_long"
    case unreachableNights = "unreachable_nights"
    case priceOutlier = "price_outlier"
  }

  package let kind: Kind
  /// `nil` where it is about the property as a whole.
  package let room: String?
  package let plan: String?
  /// The dated value to look at, where there is just one.
  package let field: Field?
  /// The id of the booking that it is about.
  package var booking: String?
  package let message: Message
  package let remedy: Message
  /// Ascending runs of days.
  package fileprivate(set) var dates: [ClosedRange<Day>] = []

  package init(
    _ kind: Kind, room: String? = nil, plan: String? = nil, field: Field? = nil, _ message: Message,
    remedy: Message
  ) {
    self.kind = kind
    self.room = room
    self.plan = plan
    self.field = field
    self.message = message
    self.remedy = remedy
  }

  package var dayCount: Int { dates.map(\.count).reduce(0, +) }
}

/// Gathers findings, and makes one of those that differ only in their dates.
struct Findings {
  private var found: [Finding] = []
  /// Where each finding is in `found`, by its form without dates.
  private var indices: [Finding: Int] = [:]

  /// Takes ascending days that follow any already given for this finding. With none, there is
  /// nothing to report.
  mutating func add(_ finding: @autoclosure () -> Finding, on days: some Sequence<Day>) {
    var runs = days.runs
    guard let first = runs.first else { return }
    let index = index(of: finding())
    if let last = found[index].dates.last, last.upperBound + 1 == first.lowerBound {
      found[index].dates.removeLast()
      runs[0] = last.lowerBound...first.upperBound
    }
    found[index].dates += runs
  }

  /// Adds the finding if it is new.
  private mutating func index(of finding: Finding) -> Int {
    if let index = indices[finding] { return index }
    indices[finding] = found.count
    found.append(finding)
    return found.count - 1
  }

  var gravestFirst: [Finding] { found.gravestFirst }
}

extension [Finding] {
  /// Those of one kind keep their order.
  package var gravestFirst: [Finding] {
    Finding.Kind.allCases.flatMap { kind in filter { $0.kind == kind } }
  }
}
