/// A time zone's offsets from UTC, period by period.
package final class ZoneRules: Sendable {
  package struct Period: Sendable {
    /// Seconds since 1970. The first period also covers all earlier times.
    let start: Int
    /// Seconds ahead of UTC.
    let offset: Int

    package init(start: Int, offset: Int) {
      self.start = start
      self.offset = offset
    }
  }

  package let name: String
  private let periods: [Period]

  /// Takes periods in order of time. With none, the zone keeps UTC.
  package init(name: String, periods: [Period]) {
    self.name = name
    self.periods = [Period(start: .min, offset: periods.first?.offset ?? 0)] + periods.dropFirst()
  }

  /// The local date at an instant.
  package func day(at instant: Instant) -> Day { local(instant).day }

  /// What the local clock shows at an instant, such as `2027-02-22 15:00`.
  package func localText(of instant: Instant) -> String {
    let (day, second) = local(instant)
    return "\(day) \(LocalTime(minutes: second / 60))"
  }

  private func local(_ instant: Instant) -> (day: Day, second: Int) {
    instant.adding(seconds: periods[period(at: instant.seconds)].offset).utc
  }

  /// When the local clock first reaches a time: the first of a repeated time, and the end of a
  /// skipped one.
  package func instant(of time: LocalTime, on day: Day) -> Instant {
    let local = day.number * Instant.secondsInDay + 60 * time.minutes
    var index = period(at: local - Instant.secondsInDay)
    while index + 1 < periods.count, local - periods[index].offset >= periods[index + 1].start {
      index += 1
    }
    return Instant(seconds: max(periods[index].start, local - periods[index].offset))
  }

  /// The index of the period that holds a time, by binary search.
  private func period(at seconds: Int) -> Int {
    var low = 0
    var high = periods.count
    while high - low > 1 {
      let middle = (low + high) / 2
      if periods[middle].start <= seconds { low = middle } else { high = middle }
    }
    return low
  }
}
