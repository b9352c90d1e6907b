import Postgres
import VacancyDomain

// Every claim on a room has a holder, but a product's pick-up is stored only for the months in
// which it has an allotment. So a property without any writes and reads nothing more.
//
// Bookings add to the rows that exist. An import that changes allotments or codes then makes the
// rows match the allotments again, under the same lock.
extension Session {
  /// The pick-up of some plans in some months, counted from the bookings themselves.
  package func pickUp(
    ofPlans plans: Set<String>, at key: String, in months: Range<Month>
  ) throws -> [RoomsSold] {
    guard !plans.isEmpty, !months.isEmpty else { return [] }
    // A stay that ended before the first month may have its turnover in it.
    let period = Period(
      from: months.lowerBound.firstDay - Limits.turnoverNights, to: months.upperBound.firstDay)
    var tally = SalesTally()
    for stays in Query.stays(touching: period) {
      let rows = try connection.run(
        """
        SELECT \(sql: BookingColumns.listWithoutGuest) FROM bookings
        WHERE property = \(key) AND \(stays) AND plans && \(Array(plans))
        """)
      for row in rows { tally.replace(nil, with: try BookingColumns.read(row)) }
    }
    return tally.roomsAndPickUp.filter { sold in
      guard let holder = sold.holder else { return false }
      return plans.contains(holder.plan) && months.contains(sold.month)
    }
  }

  /// Starts to count the pick-up of new allotments, and stops for those that have gone. The
  /// properties must be locked, and their `PropertyWrite` must have ended.
  package func matchPickUpToAllotments(at keys: [String]) throws {
    for key in keys {
      connection.send(
        """
        DELETE FROM rooms_sold AS sold WHERE property = \(key) AND strpos(room, '/') > 0
          AND NOT EXISTS (
            SELECT FROM dated_values AS page
            WHERE page.property = \(key) AND allotment IS NOT NULL
              AND page.month = sold.month AND page.room || '/' || page.plan = sold.room)
        """)
      try startCounting(uncountedAllotments(at: key), at: key)
    }
  }

  private func uncountedAllotments(at key: String) throws -> [(product: Series, month: Month)] {
    let rows = try connection.run(
      """
      SELECT room, plan, month FROM dated_values AS page
      WHERE property = \(key) AND allotment IS NOT NULL AND NOT EXISTS (
        SELECT FROM rooms_sold AS sold
        WHERE sold.property = \(key)
          AND sold.month = page.month AND sold.room = page.room || '/' || page.plan)
      """)
    return try rows.map { row in
      let (room, plan, month) = try row.decode((String, String, Month).self)
      return (Series(room: room, plan: plan), month)
    }
  }

  private func startCounting(_ pages: [(product: Series, month: Month)], at key: String) throws {
    let months = pages.map(\.month)
    guard let first = months.min(), let last = months.max() else { return }
    let plans = Set(pages.map(\.product.plan))
    let counted = StoredMonths(sold: try pickUp(ofPlans: plans, at: key, in: first..<last + 1))
    let rows = pages.map { product, month in
      let stockKey = RoomsSold.stockKey(of: product)
      return counted.sold[month]?[stockKey] ?? RoomsSold(room: stockKey, month: month)
    }
    add(rows, to: key, where: "true")
  }
}
