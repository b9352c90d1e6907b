import Postgres
import VacancyDomain

/// So many attempts in so many minutes, which start with the first. All servers share the count.
package struct AttemptLimit: Sendable {
  fileprivate let counter: String
  fileprivate let count: Int
  fileprivate let minutes: Int

  package init(_ count: Int, inMinutes minutes: Int, on counter: String) {
    self.counter = counter
    self.count = count
    self.minutes = minutes
  }
}

/// A browser in which a user has signed in.
package enum KnownDevice {
  package static let maxSeconds = 365 * 86_400

  static var isRecent: Query { "used_at > now() - \(maxSeconds) * interval '1 second'" }
}

extension Session {
  /// Counts an attempt before it is judged, so that many at once get no further. Past the limit,
  /// it returns the seconds to wait.
  package func countAttempt(against limit: AttemptLimit) throws -> Int? {
    let rows = try connection.run(
      """
      INSERT INTO sign_in_attempts AS past (counter, count, until)
      VALUES (\(Self.hash(ofSecret: limit.counter)), 1,
        now() + \(limit.minutes) * interval '1 minute')
      ON CONFLICT (counter) DO UPDATE SET
        count = CASE WHEN past.until > now() THEN past.count + 1 ELSE 1 END,
        until = CASE WHEN past.until > now() THEN past.until ELSE excluded.until END
      RETURNING CASE WHEN count > \(limit.count)
        THEN ceil(extract(epoch FROM until - now()))::bigint END
      """)
    return try rows.value(Int?.self)
  }

  /// Takes back an attempt that was no wrong guess.
  package func forgiveAttempt(against limit: AttemptLimit) throws {
    try connection.run(
      """
      UPDATE sign_in_attempts SET count = count - 1
      WHERE counter = \(Self.hash(ofSecret: limit.counter)) AND count > 0
      """)
  }

  /// It takes an address, so that it is the same work whether or not there is such a user.
  package func isDevice(_ secret: String, knownTo email: String) throws -> Bool {
    try connection.run(
      """
      SELECT EXISTS (
        SELECT FROM user_devices JOIN users ON users.id = user_id
        WHERE hash = \(Self.hash(ofSecret: secret)) AND email = \(email)
          AND \(KnownDevice.isRecent))
      """
    ).value()
  }

  /// Returns the browser's new secret, which stands for all who have signed in there. A copy of
  /// the former one is then worth nothing.
  package func rememberDevice(of user: User, formerSecret: String?) throws -> String {
    let secret = Secrets.token(prefix: "vd_")
    let hash = Self.hash(ofSecret: secret)
    if let formerSecret {
      try connection.run(
        "UPDATE user_devices SET hash = \(hash) WHERE hash = \(Self.hash(ofSecret: formerSecret))")
    }
    try connection.run(
      """
      INSERT INTO user_devices (hash, user_id) VALUES (\(hash), \(user.id))
      ON CONFLICT (hash, user_id) DO UPDATE SET used_at = now()
      """)
    return secret
  }
}
