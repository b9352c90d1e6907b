import Postgres
import VacancyDomain

/// Something that an installation must keep doing.
package enum Chore: String, Sendable {
  case worker, batch, backup
}

/// How a chore stands.
package struct ChoreRecord: Sendable {
  package var succeededAt: Instant?
  /// Why its last try failed, if it did.
  package var failure: String?
}

extension Session {
  package func noteSuccess(of chore: Chore) throws {
    try connection.run(
      """
      INSERT INTO upkeep (chore, succeeded_at) VALUES (\(chore.rawValue), now())
      ON CONFLICT (chore) DO UPDATE SET succeeded_at = now(), failed_at = NULL, failure = NULL
      """)
  }

  package func noteFailure(of chore: Chore, _ reason: String) throws {
    try connection.run(
      """
      INSERT INTO upkeep (chore, failed_at, failure) VALUES (\(chore.rawValue), now(), \(reason))
      ON CONFLICT (chore) DO UPDATE SET failed_at = now(), failure = excluded.failure
      """)
  }

  package func record(of chore: Chore) throws -> ChoreRecord {
    let rows = try connection.run(
      "SELECT succeeded_at, failure FROM upkeep WHERE chore = \(chore.rawValue)")
    guard let row = rows.first else { return ChoreRecord() }
    return try ChoreRecord(succeededAt: row.value(0), failure: row.value(1))
  }

  /// What a property's admin should know of the installation. The cause is left to its operator.
  package func upkeepFindings() throws -> [Finding] {
    guard try record(of: .backup).failure != nil else { return [] }
    return [
      Finding(
        .backupFailing, "The nightly backup is failing.",
        remedy: "Tell whoever looks after the server.")
    ]
  }
}

extension Database {
  /// Tells this running database from any other, a restored copy of it too.
  package func identity() throws -> String {
    let stamp = try epoch().stamp
    let name: String = try session {
      try $0.connection.run("SELECT current_database()::text").value()
    }
    return Secrets.hex(Secrets.hash(Array("\(stamp) \(name)".utf8), length: 16))
  }
}
