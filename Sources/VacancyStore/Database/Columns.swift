import Postgres
import VacancyDomain

/// PostgreSQL counts from 1 January 2000.
private let epoch = Day(number: 10_957)

extension Day: PostgresCodable {
  package static var postgresType: PostgresType { .date }
  package func encode(to wire: inout WireWriter) { wire.put(Int32(self - epoch)) }
  package init(from wire: inout WireReader) throws { self = epoch + Int(try wire.integer()) }
}

/// Stored as its first day.
extension Month: PostgresCodable {
  package static var postgresType: PostgresType { .date }
  package func encode(to wire: inout WireWriter) { firstDay.encode(to: &wire) }
  package init(from wire: inout WireReader) throws { self = try Day(from: &wire).month }
}

extension Instant: PostgresCodable {
  private static var epochMicroseconds: Int { epoch.number * 86_400_000_000 }

  package static var postgresType: PostgresType { .timestamptz }
  package func encode(to wire: inout WireWriter) {
    wire.put(Int64(microseconds - Self.epochMicroseconds))
  }
  package init(from wire: inout WireReader) throws {
    self.init(microseconds: Int(try wire.integer()) &+ Self.epochMicroseconds)
  }
}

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
}

extension Session {
  /// The rows of a table that lie in any of the spans.
  func rows(
    _ columns: String, of table: String, in spans: [MonthSpan], where condition: Query = "true"
  ) -> Query {
    """
    SELECT found.*
    FROM unnest(\(spans.map(\.property)), \(spans.map(\.months.lowerBound)), \(spans.map(\.months.upperBound)))
      AS span (key, first_month, end_month),
    LATERAL (
      SELECT \(sql: columns) FROM \(sql: table)
      WHERE property = span.key AND month >= span.first_month AND month < span.end_month AND \(condition)
      \(lookingUp(spans.lazy.map(\.property)))
    ) AS found
    """
  }
}
