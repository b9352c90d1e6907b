import Postgres
import VacancyDomain
import VacancyJSON

/// A request for a booking: its order, who sends it, and what makes a repeat of it the same
/// request.
package struct IdempotentOrder: Sendable {
  package enum Sender: Sendable {
    case key(secret: String)
    /// By what tells it from other anonymous clients.
    case anonymous(client: String)
  }

  package static let tokenPrefix = "vt_"

  let order: Order
  let sender: Sender
  /// The idempotency key with the API key. It is never stored, so no copy of the database yields a
  /// token.
  private let secret: [UInt8]
  let keyHash: Bytea
  let requestHash: Bytea

  package init(_ order: Order, idempotencyKey: String, from sender: Sender) {
    self.order = order
    self.sender = sender
    let apiKey = if case .key(let secret) = sender { secret } else { "" }
    secret = Secrets.hash(parts: Array(apiKey.utf8), Array(idempotencyKey.utf8))
    keyHash = Bytea(Secrets.hash(parts: Array("key".utf8), secret))
    let fingerprint = BookingRequest.fingerprint(of: order)
    requestHash = Bytea(Secrets.hash(parts: Array("request".utf8), secret, fingerprint))
  }

  package var roomNights: Int { order.rooms.count * order.stay.length }

  package func sharesKey(with other: IdempotentOrder) -> Bool { keyHash == other.keyHash }

  func token(salt: Bytea) -> String {
    let hash = Secrets.hash(parts: Array("token".utf8), secret, salt.bytes)
    return Self.tokenPrefix + Secrets.hex(Array(hash.prefix(24)))
  }

  var clientHash: Bytea? {
    if case .anonymous(let client) = sender { Session.hash(ofSecret: client) } else { nil }
  }
}
