import Sheets
import VacancyDomain
import VacancyFormats

extension BookingRow {
  fileprivate var status: Booking.Status { facts.status ?? .confirmed }
}

extension [BookingRow] {
  /// Why the rows that share a reference cannot be one booking, if they cannot.
  var disagreement: Fault? {
    let first = self[0]
    let roomCount = lazy.flatMap(\.facts.rooms).count
    guard Swift.max(count, roomCount) <= ImportLimits.rowsInBooking else {
      return Fault(
        "The booking is over the limit of 1,000 rows. Use the column rooms.",
        value: first.facts.reference,
        column: "reference")
    }
    if let other = self.first(where: first.isFromAnotherSource) {
      return Fault(
        """
        Another row with this reference is from \(first.facts.source?.excerpt ?? ""). \
        Give this one a reference of its own.
        """,
        value: other.facts.source,
        line: other.line,
        column: "source")
    }
    let status = first.status
    if let other = self.first(where: { $0.status != status }) {
      return Fault(
        """
        Line \(first.line) has the same reference and is \(status.rawValue). \
        A booking has one status: give this row a reference of its own.
        """,
        value: other.status.rawValue, line: other.line, column: "status")
    }
    let line = first.line == 0 ? nil : first.line
    return BookingFacts(joining: self).contradiction.map {
      Fault($0, line: line, column: "left_on")
    }
  }
}
