import Postgres
import VacancyDomain

/// The protocol that every writer follows, in a `Database.write` transaction:
///
/// 1. `lock` the properties.
/// 2. Only then read. Each later statement takes a new snapshot, and so sees all that earlier holders committed. A read
///    in the locking statement, or under REPEATABLE READ, would miss what they wrote while it waited.
/// 3. Write, and `record` the change.
extension Session {
  /// Locks the properties that exist, in sorted order so that writers cannot deadlock. It blocks no reader.
  package func lock(_ keys: [String]) {
    connection.send("SELECT count(*) FROM lock_properties(\(keys))")
  }

  /// Raises each property's revision by one, and marks what must be built again. Call it once, just before the commit.
  package func record(_ changes: [String: DirtyMonths]) {
    let list = { (months: Set<Month>) in "{\(months.map { "\($0)-01" }.joined(separator: ","))}" }
    let (keys, values) = (Array(changes.keys), changes.values)
    connection.send(
      """
      WITH change AS (
        SELECT key, changes_settings, rates::date[] AS rate_months, rooms::date[] AS room_months, due_since
        FROM unnest(\(keys), \(values.map(\.changesSettings)), \(values.map { list($0.rateMonths) }),
          \(values.map { list($0.roomMonths) }), \(values.map(\.dueSince)))
          AS given (key, changes_settings, rates, rooms, due_since)
      ), raised AS (
        UPDATE properties SET revision = revision + 1, changed_at = clock_timestamp(),
          rates_revision = CASE WHEN changes_settings OR rate_months <> '{}' THEN revision + 1 ELSE rates_revision END
        FROM change WHERE property = key
        RETURNING property, revision, changes_settings, rate_months, room_months, coalesce(due_since, changed_at)
      )
      INSERT INTO dirty_marks SELECT * FROM raised
      """)
    connection.notifyAfterCommit(NotifyTopic.changes)
  }
}
