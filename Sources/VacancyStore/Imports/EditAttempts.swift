import Postgres
import VacancyDomain

/// Edits that came with an `Idempotency-Key`, and what makes a repeat of them the same request.
package struct EditAttempt: Sendable {
  fileprivate let property: String
  fileprivate let keyHash: Bytea
  fileprivate let requestHash: Bytea

  /// Each sender has idempotency keys of its own.
  package init(_ idempotencyKey: String, from sender: String, at property: Code, body: [UInt8]) {
    self.property = property.key
    keyHash = Bytea(Secrets.hash(parts: Array(sender.utf8), Array(idempotencyKey.utf8)))
    requestHash = Bytea(Secrets.hash(body))
  }
}

extension Session {
  /// The report that this request got before, if it did. It throws if the key was used for another
  /// request.
  package func report(of attempt: EditAttempt) throws -> [UInt8]? {
    let rows = try connection.run(
      """
      SELECT request_hash, report FROM edit_attempts
      WHERE property = \(attempt.property) AND key_hash = \(attempt.keyHash)
        AND made_at > now() - \(sql: Self.attemptLifetime)
      """)
    guard let (requestHash, report) = try rows.first?.decode((Bytea, Bytea).self) else {
      return nil
    }
    guard requestHash == attempt.requestHash else { throw IdempotencyKeyReused() }
    return report.bytes
  }

  /// Returns false, and writes nothing, if another request with the key came first.
  package func remember(_ attempt: EditAttempt, report: [UInt8]) throws -> Bool {
    try connection.run(
      """
      INSERT INTO edit_attempts AS stored (property, key_hash, request_hash, report, made_at)
      VALUES (\(attempt.property), \(attempt.keyHash), \(attempt.requestHash),
        \(Bytea(report)), now())
      ON CONFLICT (property, key_hash) DO UPDATE
      SET (request_hash, report, made_at) =
        (excluded.request_hash, excluded.report, excluded.made_at)
      WHERE excluded.made_at - stored.made_at >= \(sql: Self.attemptLifetime)
      """
    ).affected == 1
  }
}
