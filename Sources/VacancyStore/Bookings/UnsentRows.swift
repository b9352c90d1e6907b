import Postgres
import VacancyDomain

/// The rows that one turn at a desk has yet to send. One statement for all of them costs PostgreSQL much less than one
/// for each.
final class UnsentRows {
  private var bookings: [(booking: Booking, tokenHash: Bytea?)] = []
  private var attempts: [Attempt] = []

  func add(_ booking: Booking, tokenHash: Bytea?) { bookings.append((booking, tokenHash)) }
  func add(_ attempt: Attempt) { attempts.append(attempt) }

  func send(in session: Session, at key: String) {
    // One statement cannot write a row twice, as when a lapsed hold is released and then reinstated.
    var seen: Set<String> = []
    let latest = bookings.reversed().filter { seen.insert($0.booking.id).inserted }
    if !latest.isEmpty { session.save(latest.reversed(), of: key) }
    if !attempts.isEmpty { session.remember(attempts, at: key) }
    bookings = []
    attempts = []
  }
}
