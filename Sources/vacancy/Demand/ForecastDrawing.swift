import Foundation
import VacancyDomain

/// A forecast as a table, with a bar for each night.
struct ForecastDrawing {
  /// The cells of a full night's bar.
  private static let barWidth = 30

  let table: ForecastTable
  let property: Property

  var text: String {
    let subject = [property.name.printable, table.request.room?.text].compactMap(\.self)
    let title = Terminal.bold(subject.joined(separator: ", ")) + "  as of \(table.asOf)"
    let header = ["Night", "", "Rooms", "Sold", "Forecast", "Low", "High"]
    let lines = Table.text([header] + table.rows.map(cells), numbers: Set(2...6))
    let legend = "█ sold  ▒ forecast to come  ░ up to the high end"
    let shortage = """
      A night has no forecast until \(Forecast.nightsNeeded) past nights are known from as far \
      ahead. The first one here needs \(table.nightsMissing) more. Loading past bookings with \
      booked_on gives them at once.
      """
    let notes = table.nightsMissing > 0 ? [legend, shortage] : [legend]
    return ([title, lines] + notes).joined(separator: "\n\n")
  }

  private func cells(of row: ForecastTable.Row) -> [String] {
    let known = [
      row.night.description, row.night.weekday.rawValue, "\(row.capacity)", "\(row.sold)",
    ]
    let figures = row.estimate.map { [oneDecimal($0.rooms), "\(Int($0.low))", "\(Int($0.high))"] }
    return known + (figures ?? ["-", "-", "-"]) + [bar(of: row)]
  }

  private func bar(of row: ForecastTable.Row) -> String {
    let sold = Double(row.sold)
    let parts = [
      ("█", sold), ("▒", row.estimate?.rooms ?? sold), ("░", row.estimate?.high ?? sold),
    ]
    return parts.reduce("") { bar, part in
      let share = min(1, part.1 / Double(max(1, row.capacity)))
      let end = Int((share * Double(Self.barWidth)).rounded())
      return bar + String(repeating: part.0, count: max(0, end - bar.count))
    }
  }
}

extension TrackRecord {
  var drawing: String {
    guard rows.contains(where: { $0.nights > 0 }) else {
      return "No past night had enough history to be forecast, so there is nothing to judge yet."
    }
    let header = ["Days ahead", "Nights tried", "Mean error, rooms", "Between low and high"]
    let cells = rows.map { row in
      [
        "\(row.daysAhead)", "\(row.nights)", row.error.map(oneDecimal) ?? "-",
        "\(row.nightsInBand)",
      ]
    }
    return Table.text([header] + cells, numbers: Set(0...3))
  }
}

private func oneDecimal(_ number: Double) -> String { String(format: "%.1f", number) }
