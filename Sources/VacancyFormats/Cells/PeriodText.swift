import VacancyDomain

/// A period as price lists write it, such as `01.07.–31.08.2027`, `20 Dec - 6 Jan` or `July`. Both
/// ends are included.
struct PeriodText: Hashable {
  /// One end, with as much as it states.
  struct End: Hashable {
    var year: Int?
    var month: Int?
    var day: Int?
    /// Day and month as two numbers whose order is open.
    var numbers: [Int] = []
    var isDotted = false

    var isWholeMonth: Bool { day == nil && numbers.isEmpty }
    var isDayAlone: Bool { day != nil && month == nil }

    fileprivate func ordered(_ order: ImportOptions.DateOrder) -> End {
      guard numbers.count == 2 else { return self }
      let dayIndex = order == .dmy ? 0 : 1
      return End(year: year, month: numbers[1 - dayIndex], day: numbers[dayIndex])
    }
  }

  var first: End
  var last: End
  /// It is one date, and not a range.
  var isSingleDay = false

  var statedYear: Int? { first.year ?? last.year }
  var hasOpenOrder: Bool { !first.numbers.isEmpty || !last.numbers.isEmpty }
  var isDotted: Bool { first.isDotted || last.isDotted }

  /// The order that this period proves its table to have.
  var evidence: ImportOptions.DateOrder? {
    let fitting = ImportOptions.DateOrder.allCases.filter { order in
      [first, last].allSatisfy { ($0.ordered(order).month ?? 1) <= 12 }
    }
    return fitting.count == 1 ? fitting[0] : nil
  }

  /// Its nights, or `nil` if its ends are not real days in order. If it states no year, it starts
  /// in `year`.
  func nights(order: ImportOptions.DateOrder, startingIn year: Int) -> ClosedRange<Day>? {
    let first = first.ordered(order)
    let last = last.ordered(order)
    guard let firstMonth = first.month ?? last.month, let lastMonth = last.month ?? first.month
    else { return nil }
    let crossesNewYear = (lastMonth, last.day ?? 31) < (firstMonth, first.day ?? 1)
    let isWithinOneMonth = first.isDayAlone || last.isDayAlone
    guard !(crossesNewYear && isWithinOneMonth) else { return nil }

    let yearsSpanned = crossesNewYear ? 1 : 0
    let firstYear = first.year ?? last.year.map { $0 - yearsSpanned } ?? year
    let lastYear = last.year ?? firstYear + yearsSpanned
    guard let start = Day(year: firstYear, month: firstMonth, day: first.day ?? 1),
      let month = Month(year: lastYear, month: lastMonth)
    else { return nil }
    // A list that serves every year may end February on the 29th.
    let endsWithMonth = last.day == nil || (last.year == nil && lastMonth == 2 && last.day == 29)
    let lastDay = endsWithMonth ? month.dayCount : last.day ?? 0
    guard let end = Day(year: lastYear, month: lastMonth, day: lastDay), start <= end else {
      return nil
    }
    return start...end
  }
}
