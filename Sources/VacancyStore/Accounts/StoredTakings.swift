import Postgres
import VacancyDomain

extension Session {
  /// Those of the bookings that may have a transaction on one of some days.
  func takings(of key: String, on days: ClosedRange<Day>) throws -> [Takings] {
    let joined: Bytea? = try connection.run(
      """
      SELECT string_agg(takings, '') FROM bookings
      WHERE property = \(key)
        AND last_taken_on >= \(days.lowerBound) AND first_taken_on <= \(days.upperBound)
      """
    ).value()
    var packed = Unpacker(joined?.bytes ?? [])
    var takings: [Takings] = []
    while !packed.isAtEnd { takings.append(try Takings(from: &packed)) }
    return takings
  }
}
