extension Property {
  /// The guests of stays that ended before this day are due to be erased. `nil` if none ever is.
  package func firstDepartureKept(at now: Instant) -> Day? {
    guard let months = policy.eraseGuestsAfterMonths else { return nil }
    let today = zone.day(at: now)
    let month = today.month - months
    return month.firstDay + min(today.indexInMonth, month.dayCount - 1)
  }
}
