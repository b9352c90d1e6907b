import CICal
import VacancyDomain

/// A date, or a time on some clock.
struct CalendarTime {
  static let utc = "UTC"
  static let secondsInDay = 86_400
  /// Nothing that is kept lasts longer.
  private static let maxDurationDays = 100_000

  var day: Day
  /// Since midnight, or `nil` for a date.
  var second: Int?
  /// `nil` for the property's own clock.
  let zone: String?

  /// Reads `20270301`, `20270301T150000` or `20270301T150000Z`. A year that stands for "always" or
  /// "for ever", such as 1601 or 9999, becomes the nearest that a day can have.
  init?(_ text: some StringProtocol, zone named: String?) {
    guard text.utf8.count <= 20 else { return nil }
    let time = icaltime_from_string(text.uppercased())
    let year = min(max(Int(time.year), Day.years.lowerBound), Day.years.upperBound)
    let dayOfMonth = year == time.year ? Int(time.day) : min(Int(time.day), 28)
    guard let day = Day(year: year, month: Int(time.month), day: dayOfMonth) else { return nil }
    self.day = day
    guard time.is_date == 0 else {
      zone = nil
      return
    }
    guard (0...24).contains(time.hour), (0..<60).contains(time.minute) else { return nil }
    second = Int(3600 * time.hour + 60 * time.minute)
    zone = icaltime_is_utc(time) == 1 ? Self.utc : named
  }

  /// Reads a duration such as `P2DT3H` as seconds.
  static func seconds(inDuration text: some StringProtocol) -> Int? {
    guard text.utf8.count <= 40 else { return nil }
    let duration = icaldurationtype_from_string(text.uppercased())
    guard icaldurationtype_is_bad_duration(duration) == 0, duration.is_neg == 0 else { return nil }
    let days = 7 * Int(duration.weeks) + Int(duration.days)
    let hours = 24 * days + Int(duration.hours)
    let minutes = 60 * hours + Int(duration.minutes)
    let seconds = 60 * minutes + Int(duration.seconds)
    return min(seconds, maxDurationDays * Self.secondsInDay)
  }

  /// Since 1970, were it a time in UTC.
  var secondsOnItsClock: Int { day.number * Self.secondsInDay + (second ?? 0) }

  func adding(days: Int) -> CalendarTime {
    var later = self
    later.day = day + days
    return later
  }

  func adding(seconds: Int) -> CalendarTime {
    let (days, rest) = ((second ?? 0) + seconds).quotientAndRemainder(dividingBy: Self.secondsInDay)
    var later = adding(days: days)
    if second != nil { later.second = rest }
    return later
  }
}

extension ContentLine {
  var time: CalendarTime? { CalendarTime(value, zone: parameter("TZID")) }

  /// The times of a list, each with its end if it is a period. `nil` if any cannot be read.
  var periods: [(start: CalendarTime, end: CalendarTime?)]? {
    let zone = parameter("TZID")
    var periods: [(start: CalendarTime, end: CalendarTime?)] = []
    for item in value.split(separator: ",") {
      let parts = item.split(separator: "/", maxSplits: 1)
      guard let start = parts.first.flatMap({ CalendarTime($0, zone: zone) }) else { return nil }
      guard parts.count == 2 else {
        periods.append((start, nil))
        continue
      }
      let lasting = { CalendarTime.seconds(inDuration: parts[1]).map(start.adding(seconds:)) }
      guard let end = CalendarTime(parts[1], zone: zone) ?? lasting() else { return nil }
      periods.append((start, end))
    }
    return periods
  }
}
