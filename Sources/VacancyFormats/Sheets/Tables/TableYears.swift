import VacancyDomain

/// Finds where a price list with no years runs on from December into the next year.
struct TableYears {
  /// A hotel that has no prices for so many days is closed between its seasons.
  private static let closedDays = 90
  private static let maxGapAtNewYear = 31

  /// The nights of each label in the table's order, all read as starting in one year.
  let labels: [[ClosedRange<Day>]]

  /// The day on which the list starts, if the periods that start before it are of the next year.
  var start: Day? {
    let starts = labels.joined().map(\.lowerBound)
    // A list in the calendar's order is of one year, whatever it leaves out.
    guard starts != starts.sorted() else { return nil }
    return startOfWinter ?? startOfSequence
  }

  /// In whatever order a list for one winter is written, it starts after the summer's closure.
  private var startOfWinter: Day? {
    let runs = labels.joined().sorted { $0.lowerBound < $1.lowerBound }
    let spring = runs.filter { $0.upperBound.parts.month <= 5 && $0.lowerBound.parts.month <= 5 }
    let autumn = runs.filter { $0.lowerBound.parts.month >= 9 }
    guard spring.count + autumn.count == runs.count, let reopening = autumn.first?.lowerBound,
      let closing = spring.map(\.upperBound).max(), let newYear = daysBetween(autumn, and: spring)
    else { return nil }
    let closure = reopening - closing
    return closure >= Self.closedDays && closure > newYear ? reopening : nil
  }

  /// A list whose periods follow one another into January starts with its first.
  private var startOfSequence: Day? {
    // Seasons that each have several periods are listed by price, and not by date.
    guard labels.allSatisfy({ $0.count == 1 }) else { return nil }
    let runs = labels.map { $0[0] }
    let newYear = runs.indices.dropFirst().first { runs[$0].lowerBound < runs[0].lowerBound }
    guard let newYear, let gap = daysBetween(Array(runs[..<newYear]), and: [runs[newYear]]) else {
      return nil
    }
    return gap <= Self.maxGapAtNewYear ? runs[0].lowerBound : nil
  }

  /// From the end of some periods to the first of others, were that a year later.
  private func daysBetween(_ earlier: [ClosedRange<Day>], and later: [ClosedRange<Day>]) -> Int? {
    guard let end = earlier.map(\.upperBound).max(), let start = later.first?.lowerBound else {
      return nil
    }
    return start + 365 - end
  }
}
