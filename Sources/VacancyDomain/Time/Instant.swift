/// A point in time.
package struct Instant: Hashable, Comparable, Sendable {
  static let secondsInDay = 86_400

  /// Microseconds since 1970 began in UTC.
  package let microseconds: Int

  package init(microseconds: Int) { self.microseconds = microseconds }
  package init(seconds: Int) { microseconds = seconds * 1_000_000 }

  /// Reads RFC 3339, such as `2027-01-04T09:00:00Z` or `2027-01-04T10:00:00.5+01:00`.
  package init?(_ text: String) {
    let text = text.uppercased()
    guard let day = Day(text.prefix(10)), text.dropFirst(10).first == "T",
      let (hour, minute, second) = fixedNumbers(text.dropFirst(11).prefix(8), pattern: "dd:dd:dd"),
      hour < 24, minute < 60, second <= 60
    else { return nil }
    var rest = text.dropFirst(19)
    var fraction = 0
    if rest.first == "." {
      let digits = rest.dropFirst().prefix { $0.isASCII && $0.isNumber }
      guard !digits.isEmpty, let value = Int((digits + "00000").prefix(6)) else { return nil }
      fraction = value
      rest = rest[digits.endIndex...]
    }
    var offset = 0
    if rest != "Z" {
      guard rest.first == "+" || rest.first == "-", let time = LocalTime(rest.dropFirst()),
        time.minutes < 24 * 60
      else { return nil }
      offset = (rest.first == "-" ? -60 : 60) * time.minutes
    }
    let seconds = day.number * Self.secondsInDay + 3600 * hour + 60 * minute + second - offset
    microseconds = seconds * 1_000_000 + fraction
  }

  /// Whole seconds since 1970, rounded down.
  package var seconds: Int { floorDivide(microseconds, by: 1_000_000) }

  /// The day in UTC, and the seconds since it began.
  package var utc: (day: Day, second: Int) {
    let day = floorDivide(seconds, by: Self.secondsInDay)
    return (Day(number: day), seconds - day * Self.secondsInDay)
  }

  package var millisecond: Int { (microseconds - seconds * 1_000_000) / 1000 }

  package func adding(seconds: Int) -> Instant {
    Instant(microseconds: microseconds + seconds * 1_000_000)
  }

  package static func < (left: Instant, right: Instant) -> Bool {
    left.microseconds < right.microseconds
  }
  package static func - (later: Instant, earlier: Instant) -> Duration {
    .microseconds(later.microseconds - earlier.microseconds)
  }
}

extension Instant: CustomStringConvertible {
  /// RFC 3339 in UTC, with milliseconds where there are any.
  package var description: String {
    let (day, second) = utc
    let fraction = millisecond == 0 ? "" : ".\(padded(millisecond, to: 3))"
    return "\(day)T\(LocalTime(minutes: second / 60)):\(padded(second % 60, to: 2))\(fraction)Z"
  }
}

/// A time on a property's clock. Past 24:00 it falls on the next day.
package struct LocalTime: Hashable, Sendable, CustomStringConvertible {
  package let minutes: Int

  package init(minutes: Int) { self.minutes = minutes }

  /// Reads `HH:MM`.
  package init?(_ text: some StringProtocol) {
    guard let (hour, minute, _) = fixedNumbers(text, pattern: "dd:dd"), minute < 60 else {
      return nil
    }
    minutes = 60 * hour + minute
  }

  package var description: String {
    "\(padded(minutes / 60, to: 2)):\(padded(minutes % 60, to: 2))"
  }
}

func floorDivide(_ number: Int, by divisor: Int) -> Int {
  (number >= 0 ? number : number - divisor + 1) / divisor
}
