import Postgres
import VacancyDomain

/// A token that opens one booking. Only its hash is stored.
package struct LinkToken: Sendable {
  private static let length = 24

  package let text: String

  /// Takes bytes that nobody can guess.
  package init(from secret: [UInt8]) {
    text = IdempotentOrder.tokenPrefix + Secrets.hex(Array(secret.prefix(Self.length)))
  }

  package static func random() -> LinkToken { LinkToken(from: Secrets.random(count: length)) }
}

extension Session {
  package func addLink(_ token: LinkToken, to bookingID: String, at key: String, isMailed: Bool)
    throws
  {
    try connection.run(
      """
      INSERT INTO booking_links (property, booking, token_hash, is_mailed)
      VALUES (\(key), \(bookingID), \(Self.hash(ofSecret: token.text)), \(isMailed))
      ON CONFLICT DO NOTHING
      """)
  }

  /// Whether a token opens the row of `bookings` in scope.
  func opens(_ token: String, bookingID: String, at key: String) -> Query {
    let hash = Self.hash(ofSecret: token)
    return """
      (token_hash = \(hash) OR EXISTS (
        SELECT 1 FROM booking_links AS link
        WHERE link.property = \(key) AND link.booking = \(bookingID) AND link.token_hash = \(hash)))
      """
  }

  func endMailedLinks(to bookingID: String, at key: String) {
    connection.send(
      "DELETE FROM booking_links WHERE property = \(key) AND booking = \(bookingID) AND is_mailed")
  }
}
