import VacancyDomain

extension Element {
  private static let weekdayNames = [
    ["Mon"], ["Tue"], ["Weds", "Wed"], ["Thur", "Thu"], ["Fri"], ["Sat"], ["Sun"],
  ]

  static let dateAttributes = ["Start", "End"] + weekdayNames.joined()

  /// The days that it applies to. Where it names none of its own, those of the element that governs
  /// it.
  func dates(within outer: Element? = nil) throws -> Dates {
    let first = try required("Start") { try day($0) ?? outer?.day($0) }
    let last = try required("End") { try day($0) ?? outer?.day($0) }
    return try Dates(
      from: first, to: last, weekdays: weekdays().intersection(outer?.weekdays() ?? .all))
  }

  /// Those marked true or, if none is, all that are not marked false.
  private func weekdays() throws -> Weekdays {
    var markedTrue: Weekdays = []
    var markedFalse: Weekdays = []
    for (day, names) in zip(Weekday.allCases, Self.weekdayNames) {
      guard let isOn = try names.compactMap(flag).first else { continue }
      if isOn { markedTrue.insert(Weekdays(day)) } else { markedFalse.insert(Weekdays(day)) }
    }
    return markedTrue.isEmpty ? Weekdays.all.subtracting(markedFalse) : markedTrue
  }
}

extension Dates {
  /// Each of its days in turn.
  var eachDay: [Day] { (first...last).filter { weekdays.pattern(from: $0) & 1 == 1 } }
}
