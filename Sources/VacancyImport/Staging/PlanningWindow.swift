import VacancyDomain

/// A run of months that is applied in one piece. One window holds every property's whole horizon,
/// so the effect of an import on what can be booked is seen at once, while a century of dates still
/// takes bounded memory.
struct PlanningWindow: Hashable {
  static let length = 42

  let months: Range<Month>

  init(holding month: Month, now: Instant) {
    let offset = (month.number - (now.utc.day.month - 2).number) % Self.length
    let start = month - (offset + Self.length) % Self.length
    months = start..<start + Self.length
  }
}
