import Foundation

/// A page at Stripe on which a guest pays by card.
public struct CardPayment: Hashable, Sendable, Decodable {
  /// Where to send the guest. Nil in a dry run.
  public let url: URL?
  /// What they will be charged.
  public let amount: Amount
  /// The ISO 4217 code of the amount.
  public let currency: String
  /// When the page closes.
  public let expiresAt: Date
}

extension PropertyClient {
  /// Opens a page to pay what is `due`, or `amount`. It is safe to repeat.
  ///
  /// A payment that covers what is due confirms a hold, for which `guest` gives the name.
  public func pay(
    _ id: Booking.ID, amount: Amount? = nil, guest: Guest? = nil, acceptTerms: Bool? = nil,
    token: String? = nil
  ) async throws -> CardPayment {
    let request = CardRequest(amount: amount, guest: guest, acceptTerms: acceptTerms)
    return try await api.send(
      "POST", path("bookings", id, "pay"), query: writeQuery, token: token, body: request)
  }
}

private struct CardRequest: Encodable {
  let amount: Amount?
  let guest: Guest?
  let acceptTerms: Bool?
}
