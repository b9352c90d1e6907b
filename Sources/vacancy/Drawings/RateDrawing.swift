import VacancyDomain
import VacancyShopping

/// The rate grid as text: days across, a week at a time, and room types and their plans down.
struct RateDrawing {
  static let daysInBlock = 7

  /// A title, and a cell for each of the table's days.
  private typealias Row = (title: String, cells: [String])

  private let table: RateTable

  init(_ table: RateTable) { self.table = table }

  var text: String {
    let property = table.property
    let rows = [("Label", table.labels.map { $0 ?? "" })] + table.rooms.flatMap(rows(ofRoom:))
    let blocks = stride(from: 0, to: table.days.count, by: Self.daysInBlock).map { start in
      block(of: rows, columns: start..<min(start + Self.daysInBlock, table.days.count))
    }
    let title = Terminal.bold("\(property.name.printable), in \(property.currency.code)")
    return ([title] + blocks).joined(separator: "\n\n")
  }

  private func block(of rows: [Row], columns: Range<Int>) -> String {
    let days = columns.map { table.days.lowerBound + $0 }
    let header = ["From \(days[0])"] + days.map { "\($0.weekday.shortName) \($0.parts.day)" }
    let filled = rows.filter { row in row.cells[columns].contains { !$0.isEmpty } }
    return Table.text(
      [header] + filled.map { [$0.title] + $0.cells[columns] }, numbers: Set(1...columns.count))
  }

  private func rows(ofRoom room: Int) -> [Row] {
    let free = table.stock(of: room).map { stock in
      String(stock.oversold > 0 ? -stock.oversold : stock.free)
    }
    return [("\(table.property.rooms[room].code) rooms free", free)]
      + yieldRows(ofRoom: room) + table.products(of: room).flatMap(rows(ofProduct:))
  }

  /// The sum of the rules, and a row for each that says where it applies.
  private func yieldRows(ofRoom room: Int) -> [Row] {
    guard let mode = table.rules?.mode else { return [] }
    let outcomes = table.outcomes(of: room)
    let sums = outcomes.map { $0.rules.isEmpty ? "" : $0.percent.signed }
    let rules: [Row] = outcomes.flatMap(\.rules).distinct.map { code in
      ("    \(code)", outcomes.map { $0.rules.contains(code) ? "yes" : "" })
    }
    return [(mode == .apply ? "  yield" : "  yield, suggested", sums)] + rules
  }

  /// Where the rules make a difference, the price that is not the one on sale.
  private func otherPrices(of product: Product) -> [Row] {
    guard let (loaded, ruled) = table.pricesAroundRules(of: product) else { return [] }
    let isApplied = table.rules?.mode == .apply
    let cells = zip(loaded, ruled).map { loaded, ruled in
      guard loaded != ruled else { return "" }
      return (isApplied ? loaded : ruled).map(table.property.currency.format) ?? "-"
    }
    return [(isApplied ? "    as loaded" : "    suggested", cells)]
  }

  private func rows(ofProduct product: Product) -> [Row] {
    let property = table.property
    let plan = property.plans[product.plan]
    let title = "  \(plan.code)" + (plan.derivation.map { " (from \($0.parent))" } ?? "")
    let prices = table.prices(of: product).map { $0.map(property.currency.format) ?? "-" }
    let nights = table.restrictions(of: product)
    let restrictions: [Row] = Field.restrictions.map { field in
      ("    \(field.name)", nights.map { Self.text(of: field, in: $0) })
    }
    let allotments = table.allotments(of: product).map { $0.map(String.init) ?? "" }
    return [(title, prices)] + otherPrices(of: product) + restrictions + [
      ("    \(Field.allotment.name)", allotments)
    ]
  }

  private static func text(of field: Field, in restrictions: Restrictions) -> String {
    guard let value = restrictions.storedValue(of: field) else { return "" }
    switch field.kind {
    case .flag: return "yes"
    case .lengths: return restrictions.stayLengths.listed
    default: return String(value)
    }
  }
}
