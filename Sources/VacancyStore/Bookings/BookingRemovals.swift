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
    let gone: ArrayTable = [
      "id": removed.map(\.id),
      "reference": removed.map(\.reference),
      "check_in": removed.map(\.checkIn),
      "check_out": removed.map(\.checkOut),
      "left_on": removed.map(\.leftOn),
      "source": removed.map(\.source),
      "plans": removed.map(BookingColumns.plans),
      "record": removed.map(BookingColumns.record),
    ]
    let nextRevision: Query = "SELECT revision + 1 FROM properties WHERE property = \(key)"
    connection.send(
      """
      INSERT INTO removed_bookings
        (property, id, reference, check_in, check_out, left_on, source, plans, record, revision)
      SELECT \(key), id, reference, check_in, check_out, left_on, source, plans::text[], record,
        coalesce(\(revision), (\(nextRevision)))
      FROM \(gone, as: "gone")
      ON CONFLICT (property, id) DO UPDATE SET revision = excluded.revision
      """)
  }
}
