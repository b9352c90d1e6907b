import Postgres
import VacancyDomain

/// The table `removed_bookings` lets `changed_since` tell of a booking that an undo has deleted.
extension Session {
  /// Without a `revision`, it must come before the property's is raised.
  func noteRemovals(among writes: [BookingWrite], at key: String, revision: Int?) {
    let restored = writes.filter(\.bringsBack).compactMap(\.new?.id)
    if !restored.isEmpty {
      connection.send(
        "DELETE FROM removed_bookings WHERE property = \(key) AND id = ANY (\(restored))")
    }
    var removed = writes.filter { $0.new == nil }.compactMap(\.old)
    guard !removed.isEmpty else { return }
    // What other systems stated has digests of the guest's details.
    for index in removed.indices { removed[index].outside = OutsideRecord() }
    connection.send(
      """
      INSERT INTO removed_bookings (property, id, reference, check_in, check_out, left_on, source, revision, record)
      SELECT \(key), id, reference, check_in, check_out, left_on, source,
        coalesce(\(revision), (SELECT revision + 1 FROM properties WHERE property = \(key))), record
      FROM unnest(\(removed.map(\.id)), \(removed.map(\.reference)), \(removed.map(\.checkIn)),
        \(removed.map(\.checkOut)), \(removed.map(\.leftOn)), \(removed.map(\.source)),
        \(removed.map { Bytea(BookingFormat.pack($0)) }))
        AS gone (id, reference, check_in, check_out, left_on, source, record)
      ON CONFLICT (property, id) DO UPDATE SET revision = excluded.revision
      """)
  }
}
