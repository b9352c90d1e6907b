import Postgres
import VacancyDomain

/// A mail to the hotel that is about no one booking.
package struct HotelAlert: MailJob {
  package enum Matter: Codable, Sendable {
    case oversold([OversoldNight])
    case failing(connection: String, sinceSeconds: Int)
  }

  package static let kind = "hotel_alert"

  package let matter: Matter

  /// A connection that goes on failing is told of again when its alert has been tidied away.
  package var identity: JobIdentity {
    guard case .failing(let name, let since) = matter else { return .none }
    return .once("\(name) \(since)")
  }
}

/// Follows each write that may have oversold a night. It looks at the counts, so it finds a
/// calendar's block and a lower count as well as a channel's booking.
package struct OversoldCheck: MailJob {
  package static let kind = "oversold_check"

  package init() {}

  package var identity: JobIdentity { .latest("") }
}

/// Follows each failure of a connection.
package struct FailureCheck: MailJob {
  package static let kind = "failure_check"

  package var identity: JobIdentity { .latest("") }
}

/// Each of these must be called in a transaction.
extension Session {
  private static let secondsUntilAlert = 30 * 60

  /// Takes all the nights that are oversold, and tells the hotel of those that are new.
  package func alert(ofOversold nights: [OversoldNight], at key: String) throws {
    let rows = try connection.run("SELECT nights FROM oversold_told WHERE property = \(key)")
    let told = Set(try rows.first?.value(0, as: [String].self) ?? [])
    let all = nights.map(\.key)
    guard Set(all) != told else { return }
    connection.send(
      """
      INSERT INTO oversold_told (property, nights) VALUES (\(key), \(all))
      ON CONFLICT (property) DO UPDATE SET nights = excluded.nights
      """)
    let news = nights.filter { !told.contains($0.key) }
    if !news.isEmpty { queue(HotelAlert(matter: .oversold(news)), at: [key]) }
  }

  /// Tells the hotel of the connections that have failed for long. Returns the seconds until the
  /// next will have, if another is failing. Mail cannot tell of its own trouble.
  package func alertOfFailingConnections(at key: String) throws -> Int? {
    let rows = try connection.run(
      """
      SELECT coalesce(removed_name, name), failing_since, now() FROM connections
      WHERE property = \(key) AND failing_since IS NOT NULL AND kind <> \(HotelAlert.via)
      """)
    var waits: [Int] = []
    for row in rows {
      let (name, since, now) = try row.decode((String, Instant, Instant).self)
      let wait = since.seconds + Self.secondsUntilAlert - now.seconds
      if wait > 0 {
        waits.append(wait)
      } else {
        let matter = HotelAlert.Matter.failing(connection: name, sinceSeconds: since.seconds)
        queue(HotelAlert(matter: matter), at: [key])
      }
    }
    return waits.min()
  }

  func noteFailureOfConnection(at key: String) {
    queue(FailureCheck(), at: [key], due: .after(seconds: 0))
  }
}

extension OversoldNight {
  fileprivate var key: String { "\(room.lowercased()) \(day)" }
}
