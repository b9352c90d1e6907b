import VacancyDomain

/// A month view, drawn as a grid.
struct CalendarDrawing {
  private static let monthNames = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November",
    "December",
  ]

  let view: MonthView
  let property: Property
  let weekStart: Weekday
  let language: Language?

  var text: String {
    let legend = """
      Prices are a night's share of the cheapest stay from that day, \
      in \(property.currency.code), with taxes and fees.
      3n: that stay has 3 nights.  out only: a stay can end, but not start.  *: the day has a label.
      """
    return (view.layouts.map(month) + [Terminal.dim(legend)]).joined(separator: "\n\n")
  }

  private func month(_ layout: MonthLayout) -> String {
    let widestCaption = layout.days.map { caption(view[$0]).count }.max() ?? 0
    let width = max(10, widestCaption + 2)
    let monthName = Self.monthNames[layout.month.ordinal - 1]
    let title = "\(property.name(in: language).printable): \(monthName) \(layout.month.year)"
    var lines = [Terminal.bold(title), weekdays(width: width)]
    for start in stride(
      from: layout.month.firstDay - layout.leadingDays, to: layout.days.upperBound, by: 7)
    {
      let week = start..<min(start + 7, layout.days.upperBound)
      lines.append("")
      lines.append(row(week, of: layout, width: width, text: heading, style: Terminal.bold))
      lines.append(row(week, of: layout, width: width, text: caption, style: \.self))
    }
    let labels = labelLines(layout)
    if !labels.isEmpty { lines += [""] + labels }
    return lines.joined(separator: "\n")
  }

  /// A line for each run of days that have the same label.
  private func labelLines(_ layout: MonthLayout) -> [String] {
    var runs: [(first: Day, last: Day, label: String)] = []
    for day in layout.days {
      guard let label = view[day].label else { continue }
      if let run = runs.last, run.last + 1 == day, run.label == label {
        runs[runs.count - 1].last = day
      } else {
        runs.append((day, day, label))
      }
    }
    return runs.map { run in
      let days = run.first == run.last ? "\(run.first)" : "\(run.first) to \(run.last)"
      return "* \(days)  \(run.label.printable)"
    }
  }

  private func weekdays(width: Int) -> String {
    let names = (0..<7).map { column in Weekday.allCases[(weekStart.index + column) % 7].shortName }
    return names.map {
      ($0.prefix(1).uppercased() + $0.dropFirst()).padded(to: width, onLeft: true)
    }.joined()
  }

  /// One line of a week. `style` is for the month's own days on which a stay can start, and the
  /// others are dimmed.
  private func row(
    _ week: Range<Day>, of layout: MonthLayout, width: Int, text: (CalendarDay) -> String,
    style: (String) -> String
  ) -> String {
    let cells = week.map { day in
      guard layout.days.contains(day) else { return "".padded(to: width) }
      let cell = text(view[day]).padded(to: width, onLeft: true)
      let isFaint = view[day].from == nil || layout.position(of: day) != .current
      return isFaint ? Terminal.dim(cell) : style(cell)
    }
    return cells.joined()
  }

  private func heading(_ day: CalendarDay) -> String {
    let nights = day.from?.stay.length ?? 1
    let length = nights > 1 ? "\(nights)n  " : ""
    let labelMark = day.label == nil ? "" : "*"
    return length + labelMark + String(day.day.parts.day)
  }

  private func caption(_ day: CalendarDay) -> String {
    if let from = day.from { return property.currency.format(from.nightly) }
    switch day.status {
    case .past: return "past"
    case .closed: return "closed"
    case .soldOut: return "sold out"
    case .open: return day.endsAStay ? "out only" : "no stay"
    }
  }
}
