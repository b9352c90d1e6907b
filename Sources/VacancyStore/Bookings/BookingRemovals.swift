import Postgres
import VacancyDomain
import VacancyJSON

/// Changes to `removed_bookings` that have yet to be sent. That table lets `changed_since` tell of a deleted booking.
struct BookingRemovals {
  private var added: [(key: String, booking: Booking)] = []
  private var withdrawn: [(key: String, id: String)] = []

  mutating func add(_ booking: Booking, at key: String) { added.append((key, booking)) }

  mutating func withdraw(_ booking: Booking, at key: String) { withdrawn.append((key, booking.id)) }

  /// Must come before the revisions are raised.
  mutating func send(in session: Session) {
    if !withdrawn.isEmpty {
      session.connection.send(
        """
        DELETE FROM removed_bookings USING unnest(\(withdrawn.map(\.key)), \(withdrawn.map(\.id))) AS back (key, booking)
        WHERE property = key AND id = booking AND \(session.inShards(of: withdrawn.map(\.key)))
        """)
    }
    if !added.isEmpty {
      let bookings = added.map(\.booking)
      session.connection.send(
        """
        INSERT INTO removed_bookings (property, id, reference, check_in, check_out, revision, document)
        SELECT key, id, reference, check_in, check_out, revision + 1, document::json
        FROM unnest(\(added.map(\.key)), \(bookings.map(\.id)), \(bookings.map(\.reference)), \(bookings.map(\.checkIn)),
          \(bookings.map(\.checkOut)), \(bookings.map(BookingDocument.write)))
          AS gone (key, id, reference, check_in, check_out, document)
        JOIN properties ON property = key WHERE \(session.inShards(of: added.map(\.key)))
        ON CONFLICT (property, id) DO UPDATE SET revision = excluded.revision
        """)
    }
    self = BookingRemovals()
  }
}
