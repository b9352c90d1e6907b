/// The days that bound what a property sells at one instant.
package struct PropertyClock: Hashable, Sendable {
  /// The property's local date.
  package let today: Day
  /// The earliest check-in.
  package let firstDay: Day
  /// The latest check-out.
  package let lastDay: Day
  let roomMargins: RoomMargins

  /// The same clock, with a horizon that is so many days longer.
  func extended(by days: Int) -> PropertyClock {
    PropertyClock(
      today: today, firstDay: firstDay, lastDay: lastDay + days, roomMargins: roomMargins)
  }

  /// How many days ahead an arrival is booked.
  package func advance(of checkIn: Day) -> Int { max(0, checkIn - today) }
}

extension Property {
  package func clock(at now: Instant) -> PropertyClock {
    let today = zone.day(at: now)
    var firstDay = today - 1
    while zone.instant(of: policy.sameDayUntil, on: firstDay) <= now { firstDay = firstDay + 1 }
    return PropertyClock(
      today: today, firstDay: firstDay, lastDay: today + policy.horizonDays,
      roomMargins: roomMargins)
  }

  /// When a clock of this property gives way to the next: at midnight, or when its first day goes
  /// off sale.
  package func end(of clock: PropertyClock) -> Instant {
    let midnight = zone.instant(of: LocalTime(minutes: 0), on: clock.today + 1)
    return min(midnight, zone.instant(of: policy.sameDayUntil, on: clock.firstDay))
  }
}
