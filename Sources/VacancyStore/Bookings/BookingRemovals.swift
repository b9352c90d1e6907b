import Postgres
import VacancyDomain
import VacancyJSON

/// Changes to `removed_bookings` that have yet to be sent. That table lets `changed_since` tell of a deleted booking.
struct BookingRemovals {
  private struct Removal {
    let key: String
    let id: String
    let reference: String
    let document: String
  }

  private var added: [Removal] = []
  private var withdrawn: [(key: String, id: String)] = []

  mutating func add(_ booking: Booking, at key: String) {
    added.append(
      Removal(key: key, id: booking.id, reference: booking.reference, document: BookingDocument.write(booking)))
  }

  mutating func withdraw(_ booking: Booking, at key: String) { withdrawn.append((key, booking.id)) }

  /// Must come before the revisions are raised.
  mutating func send(in session: Session) {
    if !withdrawn.isEmpty {
      session.connection.send(
        """
        DELETE FROM removed_bookings USING unnest(\(withdrawn.map(\.key)), \(withdrawn.map(\.id))) AS back (key, booking)
        WHERE property = key AND id = booking
        """)
    }
    if !added.isEmpty {
      session.connection.send(
        """
        INSERT INTO removed_bookings (property, id, reference, revision, document)
        SELECT key, id, reference, revision + 1, document::json
        FROM unnest(\(added.map(\.key)), \(added.map(\.id)), \(added.map(\.reference)), \(added.map(\.document)))
          AS gone (key, id, reference, document)
        JOIN properties ON property = key
        ON CONFLICT (property, id) DO UPDATE SET (revision, document) = (excluded.revision, excluded.document)
        """)
    }
    self = BookingRemovals()
  }
}
