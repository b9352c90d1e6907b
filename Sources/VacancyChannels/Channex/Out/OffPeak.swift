import VacancyDomain

/// Channex asks that repeated full syncs be made off-peak, and not for many properties at the same
/// moment.
enum OffPeak {
  /// In minutes after midnight at the property.
  private static let starts = 2 * 60..<5 * 60
  private static let end = 6 * 60

  /// When a property may repeat its full sync. Channex's ids are random, so their first digits
  /// spread the starts.
  static func window(for propertyID: String, in zone: ZoneRules, on day: Day) -> Range<Instant> {
    let draw = Int(propertyID.prefix(6), radix: 16) ?? 0
    let start = zone.instant(
      of: LocalTime(minutes: starts.lowerBound + draw % starts.count), on: day)
    let finish = zone.instant(of: LocalTime(minutes: end), on: day)
    // A change of the clocks could put the two out of order.
    return start..<max(start, finish)
  }
}
