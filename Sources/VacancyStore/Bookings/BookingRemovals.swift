import Postgres
import VacancyDomain

/// Changes to `removed_bookings` that have yet to be sent. That table lets `changed_since` tell of a deleted booking.
struct BookingRemovals {
  private var added: [(key: String, booking: Booking)] = []
  private var withdrawn: [(key: String, id: String)] = []

  mutating func add(_ booking: Booking, at key: String) {
    // What other systems stated has digests of the guest's details.
    var nameless = booking
    nameless.outside = OutsideRecord()
    added.append((key, nameless))
  }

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
        INSERT INTO removed_bookings (property, id, reference, check_in, check_out, left_on, source, revision, record)
        SELECT key, id, reference, check_in, check_out, left_on, source, revision + 1, record
        FROM unnest(\(added.map(\.key)), \(bookings.map(\.id)), \(bookings.map(\.reference)), \(bookings.map(\.checkIn)),
          \(bookings.map(\.checkOut)), \(bookings.map(\.leftOn)), \(bookings.map(\.source)),
          \(bookings.map { Bytea(BookingFormat.pack($0)) }))
          AS gone (key, id, reference, check_in, check_out, left_on, source, record)
        JOIN properties ON property = key WHERE \(session.inShards(of: added.map(\.key)))
        ON CONFLICT (property, id) DO UPDATE SET revision = excluded.revision
        """)
    }
    self = BookingRemovals()
  }
}
