import Synchronization
import Telemetry
import VacancyStore

/// Finds API keys in the database, so that a revoked one is dead at once.
///
/// A lookup that began after a request came is as good as the request's own. So a busy client's
/// requests that wait together share one.
final class KeyLookups: Sendable {
  private struct Lookup {
    let secretHash: [UInt8]
    let startedAt: Uptime
    let key: APIKey?
  }

  private let database: Database
  private let last = Mutex<Lookup?>(nil)

  init(in database: Database) { self.database = database }

  /// The key with this secret, as it stood at some time after `arrival`. It blocks.
  func key(secret: String, since arrival: Uptime) throws -> APIKey? {
    let secretHash = Secrets.hash(Array(secret.utf8))
    if let last = last.withLock({ $0 }), last.startedAt > arrival, last.secretHash == secretHash {
      return last.key
    }
    let startedAt = Uptime.now
    let key = try database.session { try $0.key(secret: secret) }
    last.withLock { $0 = Lookup(secretHash: secretHash, startedAt: startedAt, key: key) }
    return key
  }
}
