import VacancyDomain

/// A row for each unit, and a column for each night.
struct RoomPlanDrawing {
  private static let nightWidth = 5
  private static let legend = "[ placed   # fixed   ~ turnover   x out of order   * not clean"

  let view: RoomPlanView

  var text: String {
    guard !view.rows.isEmpty else {
      return "There are no units. Name the rooms in each room type's units, in the property file."
    }
    let nights = Array(view.nights)
    var rows = [
      ["", "", strip(nights.map(\.weekday.shortName))],
      ["", "", strip(nights.map { String($0.parts.day) })],
    ]
    for row in view.rows {
      rows.append([row.unit.name + (row.isClean ? "" : "*"), row.unit.room.text, strip(of: row)])
    }
    let title = "\(view.property.name.printable), \(nights[0]) to \(nights[nights.count - 1])"
    let notes = view.rows.flatMap(\.outages).map(\.line) + view.unplaced.map(line)
    let parts = [Terminal.bold(title), Table.text(rows), Terminal.dim(Self.legend)]
    return (parts + [notes.joined(separator: "\n")]).filter { !$0.isEmpty }
      .joined(separator: "\n\n")
  }

  private func strip(_ cells: [String]) -> String {
    cells.map { $0.padded(to: Self.nightWidth) }.joined()
  }

  private func strip(of row: RoomPlanView.Row) -> String {
    var cells = Array(strip(view.nights.map { _ in "." }))
    func draw(_ label: String, filling filler: Character, on nights: Range<Day>) {
      let shown = nights.clamped(to: view.nights)
      guard !shown.isEmpty else { return }
      let start = (shown.lowerBound - view.nights.lowerBound) * Self.nightWidth
      // The last place stays empty, to part it from what follows.
      let width = shown.count * Self.nightWidth - 1
      let bar = Array(label.prefix(width)) + repeatElement(filler, count: width)
      cells.replaceSubrange(start..<start + width, with: bar.prefix(width))
    }
    for stay in row.stays { draw("", filling: "~", on: stay.taken) }
    for outage in row.outages { draw("", filling: "x", on: outage.nights) }
    for stay in row.stays {
      draw((stay.isFixed ? "#" : "[") + name(of: stay), filling: "=", on: stay.nights)
    }
    return String(cells)
  }

  private func name(of stay: PlannedStay) -> String {
    let booking = view.room(of: stay)?.booking
    return (booking?.guest?.name ?? booking?.reference ?? stay.feed ?? "").printable
  }

  private func line(for unplaced: UnplacedStay) -> String {
    let stay = unplaced.stay
    let what = [name(of: stay), view.roomCode(of: stay, in: nil)].joined(separator: ", ")
    let nights = "\(stay.nights.lowerBound) to \(stay.nights.upperBound)"
    return "Unplaced: \(what), \(nights). \(view.advice(for: unplaced).text.printable)"
  }
}
