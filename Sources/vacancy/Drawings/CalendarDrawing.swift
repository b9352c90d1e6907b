import VacancyDomain

/// A month view, drawn as a grid.
struct CalendarDrawing {
  private static let monthNames = [
    "January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November",
    "December",
  ]

  let view: MonthView
  let property: Property
  let weekStart: Weekday

  var text: String {
    let legend = """
      Prices are a night's share of the cheapest stay from that day, in \(property.currency.code), with taxes and fees.
      3n: that stay has 3 nights.  out only: a stay can end, but not start.  *: the day has a label.
      """
    return (view.layouts.map(month) + [Terminal.dim(legend)]).joined(separator: "\n\n")
  }

  private func month(_ layout: MonthLayout) -> String {
    let width = max(10, layout.days.map { caption(view[$0]).count + 2 }.max() ?? 0)
    let weekdays = (0..<7).map { Weekday.allCases[(weekStart.index + $0) % 7].rawValue }
    var lines = [
      Terminal.bold("\(property.name.printable): \(Self.monthNames[layout.month.ordinal - 1]) \(layout.month.year)"),
      weekdays.map { ($0.prefix(1).uppercased() + $0.dropFirst().prefix(2)).padded(to: width, onLeft: true) }.joined(),
    ]
    for start in stride(from: layout.month.firstDay - layout.leadingDays, to: layout.days.upperBound, by: 7) {
      let row = { (text: (CalendarDay) -> String, isHeading: Bool) in
        (start..<min(start + 7, layout.days.upperBound)).map { day in
          guard layout.days.contains(day) else { return "".padded(to: width) }
          let cell = text(view[day]).padded(to: width, onLeft: true)
          let isFaint = view[day].from == nil || layout.position(of: day) != .current
          return isFaint ? Terminal.dim(cell) : isHeading ? Terminal.bold(cell) : cell
        }.joined()
      }
      lines += ["", row(heading, true), row(caption, false)]
    }
    let labels = layout.days.compactMap { day in view[day].label.map { "* \(day)  \($0.printable)" } }
    return (lines + (labels.isEmpty ? [] : [""] + labels)).joined(separator: "\n")
  }

  private func heading(_ day: CalendarDay) -> String {
    let length = day.from.flatMap { $0.stay.length > 1 ? "\($0.stay.length)n  " : nil } ?? ""
    return length + (day.label == nil ? "" : "*") + String(day.day.parts.day)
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
