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
