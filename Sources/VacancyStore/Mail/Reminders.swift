import Postgres
import VacancyDomain

/// Looks for a property's instalments that are near, as each of its days begins. So it needs to be
/// told of no payment, change or import.
package struct ReminderRound: MailJob {
  package static let kind = "reminder_round"

  package init() {}

  package var identity: JobIdentity { .latest("") }
}

extension Session {
  /// Queues a reminder for each instalment that has had none. It must be called in a transaction.
  package func postReminders(at key: String, today: Day) throws {
    let now = try now()
    let rows = try connection.run(
      """
      SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(key) AND due_from <= \(today + Booking.daysOfReminder)
        AND status = 'confirmed' AND check_out >= \(today)
      """)
    for row in rows {
      let booking = try BookingColumns.read(row)
      guard let day = booking.instalmentToRecall(on: today) else { continue }
      let notice = Notice(.reminder, for: .guest)
      post(BookingMail(notice, of: booking, id: "\(booking.id) \(day)"), at: key, queuedAt: now)
    }
  }
}
