import Foundation
import Postgres
import VacancyDomain

/// Work for a far end, which a worker does once the write that queues it has committed.
///
/// It is stored as JSON, and must hold no secret and nothing about a guest. It may run more than
/// once, since a worker can die between the far end's answer and the record of it.
package protocol OutboxJob: Codable, Sendable {
  /// It is stored, and labels the metrics.
  static var kind: String { get }
  /// The kind of connection that it calls. At a property that has none, it is not queued.
  static var via: String { get }
  /// False for a job that is queued all the same, since it can do without the connection.
  static var needsConnection: Bool { get }

  var identity: JobIdentity { get }
  /// The jobs of one line run one after another, in the order in which they were queued.
  var line: String? { get }
}

extension OutboxJob {
  package static var needsConnection: Bool { true }
  package var identity: JobIdentity { .none }
  package var line: String? { nil }
}

/// What makes two jobs of one kind, at one property, the same job.
package enum JobIdentity: Sendable {
  case none
  /// A second one with this key is ignored, even after the first has ended, until that is tidied.
  case once(String)
  /// A second one with this key takes the place of the first. It runs even if the first is
  /// running or has ended.
  case latest(String)
}

/// When a job is to run.
package enum JobTime: Sendable {
  case now
  case after(seconds: Int)
  /// For a time that follows from a booking's dates.
  case byRules(Instant)

  /// The columns `due_at` and `by_rules_clock`.
  var columns: Query {
    switch self {
    case .now: "now(), false"
    case .after(let seconds): "now() + \(seconds) * interval '1 second', false"
    case .byRules(let instant): "\(instant), true"
    }
  }
}

extension PropertyWrite {
  /// Queues a job, which runs if and only if this write commits. It travels with the commit.
  package func queue(_ job: some OutboxJob, at key: String, due: JobTime = .now) {
    session.queue(job, at: key, due: due)
  }
}

extension Session {
  /// It must be called in a transaction.
  func queue(_ job: some OutboxJob, at key: String, due: JobTime = .now) {
    queue(job, at: [key], due: due)
  }

  /// One statement queues it at each of several properties.
  func queue<Job: OutboxJob>(_ job: Job, at keys: [String], due: JobTime = .now) {
    let owners: Query =
      Job.needsConnection ? "connections WHERE kind = \(Job.via) AND" : "properties WHERE"
    // Only a number that is not finite cannot be encoded. PostgreSQL then refuses the empty text.
    let arguments = String(decoding: (try? JSONEncoder().encode(job)) ?? Data(), as: UTF8.self)
    connection.send(
      """
      INSERT INTO outbox (property, kind, key, arguments, via, line, due_at, by_rules_clock)
      SELECT property, \(Job.kind), \(job.identity.key), \(arguments)::json, \(Job.via),
        \(job.line), \(due.columns)
      FROM \(owners) property = ANY (\(keys))
      ON CONFLICT (property, kind, key) DO \(job.identity.onConflict)
      """)
    if case .now = due { connection.notifyAfterCommit(NotifyTopic.outbox) }
  }
}

extension JobIdentity {
  fileprivate var key: String {
    switch self {
    case .none: Secrets.hex(Secrets.random(count: 12))
    case .once(let key), .latest(let key): key
    }
  }

  fileprivate var onConflict: Query {
    guard case .latest = self else { return "NOTHING" }
    return """
      UPDATE SET arguments = excluded.arguments, line = excluded.line,
        queued_at = excluded.queued_at, version = outbox.version + 1, state = 'waiting',
        due_at = excluded.due_at, by_rules_clock = excluded.by_rules_clock,
        failures = 0, failing_since = NULL, ended_at = NULL
      """
  }
}

extension NotifyTopic {
  /// A job was queued, and is due.
  package static let outbox = "vacancy_outbox"
}
