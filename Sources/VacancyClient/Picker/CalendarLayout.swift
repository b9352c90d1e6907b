/// Which days a grid has, and where.
public struct CalendarLayout: Hashable, Sendable {
  /// A day's place in a grid.
  public struct Slot: Hashable, Sendable {
    /// The day in this place.
    public let day: Day
    /// Its row, from 0 at the top.
    public let row: Int
    /// Its column, from 0 on the side where reading starts.
    public let column: Int
    /// Which month the day belongs to.
    public let position: Position
  }

  /// The month that a day belongs to, seen from the grid's own.
  public enum Position: Hashable, Sendable {
    /// The month before, which fills the first row.
    case previous
    /// The grid's own month.
    case current
    /// The month after, which fills the last rows.
    case next
  }

  /// The weekday of the first column.
  public var weekStart: Weekday
  /// Every month has 42 cells, rather than the 4 to 6 rows that it needs.
  public var sixWeeks: Bool

  /// A layout that starts its weeks on Monday, unless told otherwise.
  public init(weekStart: Weekday = .monday, sixWeeks: Bool = false) {
    self.weekStart = weekStart
    self.sixWeeks = sixWeeks
  }

  /// The heads of the columns.
  public var weekdays: [Weekday] {
    Weekday.allCases.sorted { one, other in
      one.column(inWeekFrom: weekStart) < other.column(inWeekFrom: weekStart)
    }
  }

  /// A month's grid, row by row, with the neighbouring months' days filling the rows.
  public func slots(in month: Month) -> [Slot] {
    let days = month.days
    let leadingDays = days.lowerBound.weekday.column(inWeekFrom: weekStart)
    let rowsNeeded = (leadingDays + days.count + 6) / 7
    return slots(from: days.lowerBound, rows: sixWeeks ? 6 : rowsNeeded, ownDays: days)
  }

  /// The single row that holds `day`.
  public func slots(inWeekOf day: Day) -> [Slot] {
    slots(from: day, rows: 1, ownDays: day.month.days)
  }

  private func slots(from day: Day, rows: Int, ownDays: Range<Day>) -> [Slot] {
    let corner = day.advanced(by: -day.weekday.column(inWeekFrom: weekStart))
    return (0..<rows * 7).map { index in
      let day = corner.advanced(by: index)
      var position = Position.current
      if day < ownDays.lowerBound { position = .previous }
      if day >= ownDays.upperBound { position = .next }
      return Slot(day: day, row: index / 7, column: index % 7, position: position)
    }
  }
}
