import VacancyDomain
import VacancyStore

/// What has been worked out for one property, and must still be recorded under its lock.
struct PropertyChange {
  var changesSettings = false
  var values = ValueChanges()
  var echoes = EchoChanges()
  var units: UnitChange?
  /// Written whether or not they differ, since their writer does.
  var settings: SettingsWrite?
}

/// Where a property's dated values changed.
struct ValueChanges {
  /// From the first day that changed to the last.
  private(set) var days: ClosedRange<Day>?
  /// The months in which prices, restrictions or labels changed.
  private(set) var rateMonths: Set<Month> = []
  /// Whether any allotment changed. Its months count as both kinds.
  private(set) var hasAllotments = false
  /// The months in which counts or blocks changed.
  private(set) var roomMonths: Set<Month> = []

  /// Takes days as bits, at least one of which is set.
  mutating func add(_ bits: UInt32, of field: Field, in series: Series, month: Month) {
    if field == .allotment {
      hasAllotments = true
      roomMonths.insert(month)
    }
    if series.isInventory { roomMonths.insert(month) } else { rateMonths.insert(month) }
    let first = month.firstDay + bits.trailingZeroBitCount
    let last = month.firstDay + (31 - bits.leadingZeroBitCount)
    widen(to: first...last)
  }

  mutating func add(_ other: ValueChanges) {
    hasAllotments = hasAllotments || other.hasAllotments
    rateMonths.formUnion(other.rateMonths)
    roomMonths.formUnion(other.roomMonths)
    if let more = other.days { widen(to: more) }
  }

  private mutating func widen(to more: ClosedRange<Day>) {
    let known = days ?? more
    days = min(known.lowerBound, more.lowerBound)...max(known.upperBound, more.upperBound)
  }
}
