import Postgres
import VacancyDomain

/// Some months of one property.
package struct MonthSpan: Sendable {
  package let property: String
  package let months: Range<Month>

  package init(_ property: String, _ months: Range<Month>) {
    self.property = property
    self.months = months
  }

  /// The fewest spans that hold exactly these months.
  package static func covering(_ months: some Sequence<Month>, of property: String) -> [MonthSpan] {
    var spans: [MonthSpan] = []
    for month in Set(months).sorted() {
      let continuesLast = spans.last?.months.upperBound == month
      let start = continuesLast ? spans.removeLast().months.lowerBound : month
      spans.append(MonthSpan(property, start..<month + 1))
    }
    return spans
  }

  /// Every month that a day can fall in.
  package static func everything(of property: String) -> MonthSpan {
    everything(of: property, from: Month(number: 12 * Day.years.lowerBound))
  }

  static func everything(of property: String, from first: Month) -> MonthSpan {
    let end = Month(number: 12 * (Day.years.upperBound + 1))
    return MonthSpan(property, first..<end)
  }
}

/// The months from the first to the last, as two columns give them.
func monthRange(_ first: Month?, _ last: Month?) -> Range<Month>? {
  guard let first, let last, first <= last else { return nil }
  return first..<last + 1
}

extension Query {
  /// The table `span`, whose rows are numbered from 1.
  static func numbered(_ spans: [MonthSpan]) -> Query {
    let keys = spans.map(\.property)
    let firstMonths = spans.map(\.months.lowerBound)
    let endMonths = spans.map(\.months.upperBound)
    return """
      unnest(\(keys), \(firstMonths), \(endMonths))
        WITH ORDINALITY AS span (key, first_month, end_month, number)
      """
  }
}

extension Session {
  /// The rows of a table that lie in any of the spans.
  func rows(
    _ columns: String, of table: String, in spans: [MonthSpan], where condition: Query = "true"
  ) -> Query {
    "SELECT found.* FROM \(find(columns, of: table, in: spans, where: condition))"
  }

  /// As `rows`, in the order of the spans, and with each one's number after the columns.
  func numberedRows(_ columns: String, of table: String, in spans: [MonthSpan]) -> Query {
    let found = find(columns, of: table, in: spans, where: "true")
    return "SELECT found.*, span.number FROM \(found) ORDER BY span.number"
  }

  private func find(
    _ columns: String, of table: String, in spans: [MonthSpan], where condition: Query
  ) -> Query {
    """
    \(Query.numbered(spans)), LATERAL (
      SELECT \(sql: columns) FROM \(sql: table)
      WHERE property = span.key AND month >= span.first_month AND month < span.end_month
        AND \(condition) \(lookingUp(spans.lazy.map(\.property)))
    ) AS found
    """
  }
}
