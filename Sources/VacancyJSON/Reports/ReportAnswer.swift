import VacancyDomain

extension Answer {
  package static func report(_ report: OccupancyReport) -> [UInt8] {
    let currency = report.property.currency
    return JSONWriter.object(capacity: 4096) { json in
      json.put("property", report.property.code)
      json.put("currency", currency.code)
      json.put("from", report.request.days.lowerBound)
      json.put("to", report.request.days.upperBound)
      json.put("by", report.request.grouping.rawValue)
      json.put("room", report.request.room)
      json.put("as_of", report.request.asOf)
      json.put("rows", each: report.rows) { json, row in
        json.put("key", row.key)
        json.put(row.figures, of: report)
      }
      json.put("total") { $0.put(report.total, of: report) }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ figures: OccupancyReport.Figures, of report: OccupancyReport) {
    let currency = report.property.currency
    put("capacity", figures.capacity)
    put("sold", figures.sold)
    put("blocked", figures.blocked)
    put("allotted", figures.allotted)
    put("revenue", Amount(figures.revenue, currency))
    put("occupancy", figures.occupancy.map(Tenths.init))
    put("adr", figures.adr.map { Amount($0, currency) })
    put("revpar", figures.revpar.map { Amount($0, currency) })
    put("guest_nights", figures.guestNights)
    put("guest_arrivals", figures.guestArrivals)
    put("cancelled", figures.cancelled)
    put("penalties", Amount(figures.penalties, currency))
    put("net_revenue", Amount(figures.netRevenue, currency))
    put("received") { json in
      for method in Transaction.Method.allCases {
        guard let amount = figures.received[method] else { continue }
        json.key(named: method.rawValue)
        Amount(amount, currency).write(to: &json)
      }
    }
    put("charges") { json in
      for (code, amount) in report.charges(in: figures) {
        json.key(named: code)
        Amount(amount, currency).write(to: &json)
      }
    }
  }
}
