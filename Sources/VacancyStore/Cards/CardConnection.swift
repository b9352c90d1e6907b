import Postgres

/// The kind of connection through which cards are taken.
package let cardConnectionKind = "stripe"

extension Session {
  package func takesCards(at key: String) -> Deferred<Bool> {
    ask("SELECT 1 FROM connections WHERE property = \(key) AND kind = \(cardConnectionKind)") {
      !$0.isEmpty
    }
  }
}

/// The connections through which a job can reach Stripe.
package struct CardConnections: Sendable {
  /// The one that the job began under, if that has since been changed or removed.
  package let former: StoredConnection?
  package let current: StoredConnection?
}

extension Session {
  package func cardConnections(for job: String, at key: String) throws -> CardConnections {
    let current = try connection(ofKind: cardConnectionKind, at: key)
    let rows = try connection.run(
      "SELECT name, sealed FROM card_keys WHERE property = \(key) AND job = \(job)")
    guard let (name, sealed) = try rows.first?.decode((String, Bytea).self),
      sealed.bytes != current?.sealed
    else { return CardConnections(former: nil, current: current) }
    return CardConnections(former: .kept(name, at: key, sealed: sealed), current: current)
  }

  /// The connections of all properties that jobs keep, with those that have since gone.
  package func keptCardConnections() throws -> [StoredConnection] {
    try connection.run("SELECT DISTINCT property, name, sealed FROM card_keys").map { row in
      let (key, name, sealed) = try row.decode((String, String, Bytea).self)
      return .kept(name, at: key, sealed: sealed)
    }
  }

  /// Keeps the property's connection for a job, or else the one that is kept for an earlier job.
  func keepCardKey(for job: String, at key: String, from earlier: String? = nil) {
    let source: Query =
      if let earlier {
        "card_keys WHERE property = \(key) AND job = \(earlier)"
      } else {
        "connections WHERE property = \(key) AND kind = \(cardConnectionKind)"
      }
    connection.send(
      """
      INSERT INTO card_keys (property, job, name, sealed)
      SELECT property, \(job), name, sealed FROM \(source)
      """)
  }

  package func forgetCardKey(of job: String, at key: String) {
    connection.send("DELETE FROM card_keys WHERE property = \(key) AND job = \(job)")
  }
}

extension StoredConnection {
  fileprivate static func kept(_ name: String, at key: String, sealed: Bytea) -> StoredConnection {
    StoredConnection(
      property: key, name: name, kind: cardConnectionKind, host: "", settings: "{}",
      sealed: sealed.bytes)
  }
}
