import VacancyDomain

/// The parameters that open a Checkout session. They tell Stripe nothing about the guest.
struct SessionForm {
  /// Those of our languages that Stripe's page speaks. For others it goes by the browser.
  private static let locales: Set = ["de", "en", "es", "fr", "it", "nl", "pt"]

  let ask: CardAsk
  let booking: Booking
  let property: Property
  let expiresAt: Instant
  let publicURL: String

  var text: String {
    let title = "\(property.name(in: booking.language)) · \(booking.reference)"
    return StripeAPI.form([
      "mode": "payment",
      // Wallets count as cards. A debit that takes days would outlast any hold.
      "allowed_payment_method_types[0]": "card",
      "line_items[0][quantity]": "1",
      "line_items[0][price_data][currency]": ask.currency.code.lowercased(),
      "line_items[0][price_data][unit_amount]": String(ask.currency.atStripe(ask.charge)),
      "line_items[0][price_data][product_data][name]": title,
      "line_items[0][price_data][product_data][description]":
        "\(booking.checkIn) – \(booking.checkOut)",
      "payment_intent_data[description]": title,
      "client_reference_id": booking.id,
      "expires_at": String(expiresAt.seconds),
      "locale": locale,
      "success_url": wayBack(after: "done"),
      "cancel_url": wayBack(after: "cancelled"),
    ])
  }

  private var locale: String? {
    let primary = booking.language.map { String($0.tag.prefix { $0 != "-" }) }
    return primary.flatMap { Self.locales.contains($0) ? $0 : nil }
  }

  /// It has no token, which would open the booking to all who can see the Stripe account. The page
  /// keeps that itself.
  private func wayBack(after outcome: String) -> String {
    let query = StripeAPI.form([
      "payment": outcome, "booking": booking.id, "lang": booking.language?.tag,
    ])
    return "\(publicURL)/book/\(property.code.key)?\(query)"
  }
}
