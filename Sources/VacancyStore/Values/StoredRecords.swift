import Postgres
import VacancyDomain

extension Session {
  /// By property: the prices, outcomes of rules, restrictions and labels of some spans, and the
  /// counts, allotments and rooms sold of others.
  package func records(
    rates: [MonthSpan], rooms: [MonthSpan], withLeaving: Bool = true, withAllotments: Bool = true
  ) -> Deferred<[String: StoredMonths]> {
    func askForPages(in spans: [MonthSpan], where condition: Query) -> [Connection.Pending] {
      guard !spans.isEmpty else { return [] }
      let pages = rows(PageColumns.list, of: "dated_values", in: spans, where: condition)
      return [connection.send(pages)]
    }
    let ratePages = askForPages(in: rates, where: "(room = '' OR plan <> '')")
    let roomPages = askForPages(in: rooms, where: "room <> '' AND plan = ''")
    let allotted = withAllotments ? askForPages(in: rooms, where: "allotment IS NOT NULL") : []
    let sold = rooms.isEmpty ? nil : roomsSold(in: rooms, withLeaving: withLeaving)
    let ruled = rates.isEmpty ? nil : yields(in: rates)
    return Deferred {
      var records: [String: StoredMonths] = [:]
      for pending in ratePages + roomPages + allotted {
        for row in try pending.rows() {
          let (property, page) = try PageColumns.read(row)
          records[property, default: StoredMonths()].insert(page)
        }
      }
      for (property, rooms) in try sold?.get() ?? [] {
        records[property, default: StoredMonths()].insert(rooms)
      }
      for (property, yield) in try ruled?.get() ?? [] {
        records[property, default: StoredMonths()].insert(yield)
      }
      return records
    }
  }

  /// All that is stored for some months of one property.
  package func records(of property: String, in months: Range<Month>) throws -> StoredMonths {
    let spans = [MonthSpan(property, months)]
    return try records(rates: spans, rooms: spans).get()[property] ?? StoredMonths()
  }
}
