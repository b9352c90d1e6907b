import VacancyDomain

extension OccupancyReport {
  /// Writes the rows as CSV. There is no row of totals, which would spoil a spreadsheet's own sums.
  package func writeSheet(to output: @escaping ([UInt8]) throws -> Void) throws {
    var sheet = SheetWriter(output)
    let codes = charges(in: total).map(\.code)
    let figures = ["capacity", "sold", "blocked", "revenue", "occupancy", "adr", "revpar"]
    let moreFigures = ["guest_nights", "guest_arrivals", "cancelled", "penalties", "net_revenue"]
    let varying = codes.map { "charge_\($0)" } + methodsUsed.map { "received_\($0.rawValue)" }
    let allotted = total.allotted > 0 ? ["allotted"] : []
    try sheet.row([request.grouping.rawValue] + figures + moreFigures + varying + allotted)
    for row in rows {
      let texts = row.figures.texts(in: property.currency).map { $0 ?? "" }
      let more = moreTexts(of: row.figures) + receivedTexts(of: row.figures)
      try sheet.row([SheetWriter.text(row.key)] + texts + more + allottedTexts(of: row.figures))
    }
    try sheet.flush()
  }

  /// What is left of allotments, in a report that has any.
  package func allottedTexts(of figures: Figures) -> [String] {
    total.allotted > 0 ? [String(figures.allotted)] : []
  }

  /// The methods by which money came or went.
  package var methodsUsed: [Transaction.Method] {
    Transaction.Method.allCases.filter { total.received[$0] != nil }
  }

  /// An amount for each of `methodsUsed`.
  package func receivedTexts(of figures: Figures) -> [String] {
    methodsUsed.map { property.currency.format(figures.received[$0] ?? 0) }
  }

  /// Guest-nights, arrivals, cancelled nights, penalties, net revenue, and then each charge of the
  /// total.
  package func moreTexts(of figures: Figures) -> [String] {
    let own = Dictionary(uniqueKeysWithValues: charges(in: figures).map { ($0.code, $0.amount) })
    let amounts =
      [figures.penalties, figures.netRevenue] + charges(in: total).map { own[$0.code] ?? 0 }
    let counts = [figures.guestNights, figures.guestArrivals, figures.cancelled]
    return counts.map(String.init) + amounts.map { property.currency.format($0) }
  }
}

extension OccupancyReport.Figures {
  /// Capacity, sold, blocked, revenue, occupancy, ADR and RevPAR. A ratio with nothing to divide by
  /// is `nil`.
  package func texts(in currency: Currency) -> [String?] {
    [
      String(capacity), String(sold), String(blocked), currency.format(revenue),
      occupancy.map { ExactDecimal(units: Money($0), decimals: 1).description },
      adr.map { currency.format($0) },
      revpar.map { currency.format($0) },
    ]
  }
}
