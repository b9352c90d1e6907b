import VacancyDomain

/// Some days of the week, with Monday as bit 0.
struct Weekdays: OptionSet {
  static var all: Weekdays { Weekdays(rawValue: 0x7F) }

  let rawValue: UInt8

  init(rawValue: UInt8) { self.rawValue = rawValue }
  init(_ day: Weekday) { rawValue = 1 << day.index }

  /// Reads lists and ranges, such as `fri sat`, `Mon-Thu` and `sa,su`. A range may wrap around the week.
  init(_ text: String) throws {
    let fault = Fault("These are not weekdays. Write them as in 'fri sat' or 'Mon-Thu'.", value: text)
    guard let spans = spans(in: text), !spans.isEmpty else { throw fault }
    self = []
    for (first, last) in spans {
      if let named = Self.groups[first], first == last {
        formUnion(named)
        continue
      }
      guard let first = Weekday(abbreviated: first), let last = Weekday(abbreviated: last) else { throw fault }
      for step in 0...(last.index - first.index + 7) % 7 { insert(Weekdays(rawValue: 1 << ((first.index + step) % 7))) }
    }
  }

  private static let groups: [String: Weekdays] = [
    "*": .all, "all": .all, "daily": .all, "weekdays": Weekdays(rawValue: 0x1F),
  ]

  /// Bit n is set if the day n days after `first` is among them, for five weeks.
  func pattern(from first: Day) -> UInt64 { (UInt64(rawValue) * 0x8_1020_4081) >> UInt64((first.number + 3) % 7) }
}

extension Weekday {
  /// Takes lower case, and two letters or more.
  init?(abbreviated word: String) {
    let stem = word.count > 3 && word.hasSuffix("s") ? word.dropLast() : word[...]
    guard stem.count > 1, let day = Self.allCases.first(where: { $0.rawValue.hasPrefix(stem) }) else { return nil }
    self = day
  }
}

/// The words of a list in lower case, each with itself or, where a dash or "to" follows it, with the next word.
func spans(in text: String) -> [(first: String, last: String)]? {
  let spaced = text.lowercased().flatMap { "-–—".contains($0) ? " to " : String($0) }
  let words = spaced.split { $0.isWhitespace || ",;/|+&.".contains($0) }.map { String($0) }
  var rest = words.filter { $0 != "and" }[...]
  var spans: [(String, String)] = []
  while let first = rest.popFirst() {
    guard rest.first == "to" else {
      spans.append((first, first))
      continue
    }
    guard let last = rest.dropFirst().first else { return nil }
    spans.append((first, last))
    rest = rest.dropFirst(2)
  }
  return spans
}

/// The days that one row sets values on. They are within the limits.
struct Dates {
  /// 1 January 2000, and 31 December 2099.
  static var earliest: Day { Day(number: 10_957) }
  static var latest: Day { Day(number: 47_481) }

  let first: Day
  let last: Day
  let weekdays: Weekdays

  /// Both ends are included.
  @inline(__always)
  init(from first: Day, to last: Day, weekdays: Weekdays = .all) throws {
    guard first >= Self.earliest, last <= Self.latest, first <= last, last - first < ImportLimits.daysInRow else {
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
    return weeks * weekdays.rawValue.nonzeroBitCount + (weekdays.pattern(from: first) & (1 << rest - 1)).nonzeroBitCount
  }

  private static func fault(from first: Day, to last: Day) -> Fault {
    if let day = [first, last].first(where: { $0 < earliest || $0 > latest }) {
      return Fault("\(day) is outside the limit of the years 2000–2099.")
    }
    if last < first { return Fault("It ends on \(last), before it starts on \(first). Swap or correct the dates.") }
    return Fault("\(first) to \(last) is over the limit of 3,660 days for a row. Split it.")
  }
}
