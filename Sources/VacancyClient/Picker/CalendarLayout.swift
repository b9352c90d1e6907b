/// Which days a grid has, and where.
public struct CalendarLayout: Hashable, Sendable {
  /// A day's place in a grid.
  public struct Slot: Hashable, Sendable {
    public let day: Day
    public let row: Int
    /// From 0, on the side where reading starts.
    public let column: Int
    public let position: Position
  }

  /// The month that a day belongs to, seen from the grid's own.
  public enum Position: Hashable, Sendable {
    case previous, current, next
  }

  public var weekStart: Weekday
  /// Every month has 42 cells, rather than the 4 to 6 rows that it needs.
  public var sixWeeks: Bool

  public init(weekStart: Weekday = .monday, sixWeeks: Bool = false) {
    self.weekStart = weekStart
    self.sixWeeks = sixWeeks
  }

  /// The heads of the columns.
  public var weekdays: [Weekday] {
    Weekday.allCases.sorted { $0.column(inWeekFrom: weekStart) < $1.column(inWeekFrom: weekStart) }
  }

  /// A month's grid, row by row, with the neighbouring months' days filling the rows.
  public func slots(in month: Month) -> [Slot] {
    let days = month.days
    let leading = days.lowerBound.weekday.column(inWeekFrom: weekStart)
    return slots(from: days.lowerBound, rows: sixWeeks ? 6 : (leading + days.count + 6) / 7, own: days)
  }

  /// The single row that holds `day`.
  public func slots(inWeekOf day: Day) -> [Slot] {
    slots(from: day, rows: 1, own: day.month.days)
  }

  private func slots(from day: Day, rows: Int, own: Range<Day>) -> [Slot] {
    let corner = day.advanced(by: -day.weekday.column(inWeekFrom: weekStart))
    return (0..<rows * 7).map { index in
      let day = corner.advanced(by: index)
      let position: Position = own.contains(day) ? .current : day < own.lowerBound ? .previous : .next
      return Slot(day: day, row: index / 7, column: index % 7, position: position)
    }
  }
}
