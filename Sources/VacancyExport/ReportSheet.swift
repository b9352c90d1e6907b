import VacancyDomain

extension OccupancyReport {
  /// Writes the rows as CSV. There is no row of totals, which would spoil a spreadsheet's own sums.
  package func writeSheet(to output: @escaping ([UInt8]) throws -> Void) throws {
    var sheet = SheetWriter(output)
    try sheet.row([grouping.rawValue, "capacity", "sold", "blocked", "revenue", "occupancy", "adr", "revpar"])
    for row in rows {
      try sheet.row([SheetWriter.text(row.key)] + row.figures.texts(in: property.currency).map { $0 ?? "" })
    }
    try sheet.flush()
  }
}

extension OccupancyReport.Figures {
  /// Capacity, sold, blocked, revenue, occupancy, ADR and RevPAR. A ratio with nothing to divide by is `nil`.
  package func texts(in currency: Currency) -> [String?] {
    [
      String(capacity), String(sold), String(blocked), currency.format(revenue),
      occupancy.map { ExactDecimal(units: Money($0), decimals: 1).description }, adr.map { currency.format($0) },
      revpar.map { currency.format($0) },
    ]
  }
}
