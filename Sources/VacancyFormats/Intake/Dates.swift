import Sheets
import VacancyDomain

/// Some days of the week, with Monday as bit 0.
package struct Weekdays: OptionSet, Hashable {
  package static var all: Weekdays { Weekdays(rawValue: 0x7F) }

  package let rawValue: UInt8

  package init(rawValue: UInt8) { self.rawValue = rawValue }
  package init(_ day: Weekday) { rawValue = 1 << day.index }

  /// Bit n is set if the day n days after `first` is among them, for five weeks.
  package func pattern(from first: Day) -> UInt64 {
    // The factor has every seventh bit set, and so repeats the week six times.
    let weeksFromMonday = UInt64(rawValue) * 0x8_1020_4081
    // Day 0 was a Thursday.
    let daysSinceMonday = (first.number + 3) % 7
    return weeksFromMonday >> UInt64(daysSinceMonday)
  }
}

/// The days that one row sets values on. They are within the limits.
package struct Dates {
  /// 1 January 2000, and 31 December 2099.
  package static var earliest: Day { Day(number: 10_957) }
  package static var latest: Day { Day(number: 47_481) }

  package let first: Day
  package let last: Day
  package var weekdays: Weekdays
  /// The index of the season that these days are given as.
  var season: UInt8?

  /// Both ends are included.
  @inline(__always)
  package init(from first: Day, to last: Day, weekdays: Weekdays = .all) throws {
    guard first >= Self.earliest, last <= Self.latest, first <= last,
      last - first < ImportLimits.daysInRow
    else {
      throw Self.fault(from: first, to: last)
    }
    self.first = first
    self.last = last
    self.weekdays = weekdays
  }

  @inline(__always)
  var count: Int {
    if weekdays == .all { return last - first + 1 }
    let (weeks, rest) = (last - first + 1).quotientAndRemainder(dividingBy: 7)
    let inPartWeek = weekdays.pattern(from: first) & (1 << rest - 1)
    return weeks * weekdays.rawValue.nonzeroBitCount + inPartWeek.nonzeroBitCount
  }

  private static func fault(from first: Day, to last: Day) -> Fault {
    if let day = [first, last].first(where: { $0 < earliest || $0 > latest }) {
      return Fault("\(day) is outside the limit of the years 2000–2099.")
    }
    if last < first {
      return Fault("It ends on \(last), before it starts on \(first). Swap or correct the dates.")
    }
    return Fault("\(first) to \(last) is over the limit of 3,660 days for a row. Split it.")
  }
}
