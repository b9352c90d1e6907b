import Postgres
import VacancyDomain

/// Conditions on a row of `bookings`.
extension Query {
  /// The length of stay at which the two indexes of stays divide. It must be in the text of a
  /// statement, and not a bind, for the planner to choose between them.
  private static let longestShortStay = 31

  /// Holds for the bookings whose nights are sold.
  static var isSold: Query {
    let sold = Booking.Status.allCases.filter(\.isSold)
    return "status = ANY (\(sold.map(\.rawValue)))"
  }

  /// The day of check-out, or of an early departure.
  static let departure: Query = "coalesce(left_on, check_out)"

  /// Conditions for the short and for the long bookings that arrive, stay or leave within a period.
  /// Each has an index.
  static func stays(touching period: Period) -> [Query] {
    let isShort: Query = "check_out - check_in <= \(sql: String(longestShortStay))"
    let isLong: Query = "check_out - check_in > \(sql: String(longestShortStay))"
    let touches = all([
      period.from.map { "check_out >= \($0)" },
      period.to.map { "check_in <= \($0)" },
    ])
    // This follows from the rest, and tells the scan of the index where to stop.
    let endsSoon: Query? = period.to.map { "check_out <= \($0 + longestShortStay)" }
    return [all([isShort, touches, endsSoon]), all([isLong, touches])]
  }
}

extension BookingFilter {
  /// All that it asks of a booking, apart from its revision and its place after the cursor.
  func condition(at now: Instant) -> Query {
    let hasNights: Query = "check_out > check_in"
    let currentStatus: Query =
      "CASE WHEN status = 'held' AND expires_at <= \(now) THEN 'expired' ELSE status END"
    let wantsOnlySold = status == nil && deskDay != nil
    return .all([
      nights.from.map { "check_out > \($0) AND \(hasNights)" },
      nights.to.map { "check_in <= \($0) AND \(hasNights)" },
      arriving.map { "check_in = \($0)" },
      departing.map { "\(Query.departure) = \($0)" },
      staying.map { "check_in <= \($0) AND \(Query.departure) > \($0)" },
      status.map { "\(currentStatus) = \($0.rawValue)" },
      wantsOnlySold ? .isSold : nil,
      balance == .due ? "due_from <= \(today) AND \(currentStatus) <> 'expired'" : nil,
      balance == .credit ? "credit_from <= \(now)" : nil,
      reference.map { "reference IN (\($0), \($0.uppercased()))" },
      plan.map { "\($0.key) = ANY (plans)" },
      source.map { "lower(source) = lower(\($0))" },
      guest.map { "strpos(guest_text(guest), folded(\($0))) > 0" },
    ])
  }
}
