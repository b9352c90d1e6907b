import VacancyDomain
import VacancyExport
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Command {
  static let report = Command(
    name: "report", operands: "PROPERTY", summary: "Report occupancy, average rate and revenue.",
    details: """
      It counts the nights of bookings that are confirmed, checked in or checked out. The range is
      30 nights from today by default, and may have \(OccupancyReport.maxDays). A DAY is
      \(Day.typedForms).
      """,
    options: [
      Option("from", value: "DAY", "The first night."),
      Option("to", value: "DAY", "The last night."),
      Option(
        "by", value: OccupancyReport.Grouping.allCases.map(\.rawValue).joined(separator: "|"),
        "What a row is: a day by default."),
      Option("booked-since", value: "DAY", "Only bookings made on or after this day: the pick-up."),
      Option("as-of", value: "DAY", "Count what was on the books at the end of this day."),
      Option("room", value: "CODE", "Only this room type."),
      Option("csv", "Print CSV."), .json,
    ], example: "vacancy report harbour --from 2027-01-01 --to 2027-12-31 --by month"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let from = try desk.day(option: "from") ?? desk.today
    let to = try desk.day(option: "to") ?? from + 29
    let others = desk.resolvingDays(
      arguments.query(["by", "booked_since", "room", "as_of"], operands: []))
    let request = try OccupancyReport.Request(
      [("from", from.description), ("to", to.description)] + others)
    let report = try desk.perform(Operations.report, request)

    if arguments.wantsJSON {
      Terminal.show(json: Answer.report(report))
    } else if arguments.has("csv") {
      try report.writeSheet(to: Terminal.write(file:))
    } else {
      Terminal.show(ReportDrawing(report: report).text)
    }
  }
}

/// A report as a table, with a bar for each row's occupancy.
private struct ReportDrawing {
  /// The cells of a bar at 100%.
  private static let barWidth = 20

  let report: OccupancyReport

  var text: String {
    let property = report.property
    let days = "\(report.request.days.lowerBound) to \(report.request.days.upperBound)"
    let title = Terminal.bold(property.name.printable) + "  \(days), in \(property.currency.code)"
    let subject = report.request.grouping.rawValue
    let heading = subject.prefix(1).uppercased() + subject.dropFirst()
    let named =
      report.rows.map { (name: $0.key?.excerpt ?? "(none)", figures: $0.figures) } + [
        (name: "Total", figures: report.total)
      ]

    let header = [heading, "Capacity", "Sold", "Blocked", "Revenue", "Occupancy", "ADR", "RevPAR"]
    let rooms = Table.text(
      [header] + named.map { row(named: $0.name, $0.figures) }, numbers: Set(1...7))
    let charges = report.charges(in: report.total).map(\.code)
    let moreHeader =
      [heading, "Guest-nights", "Arrivals", "Cancelled", "Penalties", "Net revenue"] + charges
      + (report.total.allotted > 0 ? ["Allotted"] : [])
    let moreRows = named.map { name, figures in
      [name] + report.moreTexts(of: figures) + report.allottedTexts(of: figures)
    }
    let more = Table.text([moreHeader] + moreRows, numbers: Set(1..<moreHeader.count))
    let methods = report.methodsUsed.map { "Received, \($0.rawValue)" }
    guard !methods.isEmpty else { return [title, rooms, more].joined(separator: "\n\n") }
    let sums = named.map { [$0.name] + report.receivedTexts(of: $0.figures) }
    let received = Table.text([[heading] + methods] + sums, numbers: Set(1...methods.count))
    return [title, rooms, more, received].joined(separator: "\n\n")
  }

  private func row(named name: String, _ figures: OccupancyReport.Figures) -> [String] {
    let cells = figures.texts(in: report.property.currency).map { $0 ?? "-" }
    return [name] + cells + [figures.occupancy.map(bar) ?? ""]
  }

  /// It grows in eighths of a cell, and stops at 100%.
  private func bar(tenthsOfPercent: Int) -> String {
    let eighths = min(1000, tenthsOfPercent) * Self.barWidth * 8 / 1000
    let partial = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
    return String(repeating: "█", count: eighths / 8) + partial
  }
}
