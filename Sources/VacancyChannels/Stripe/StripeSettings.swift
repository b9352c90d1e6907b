import VacancyJSON

extension ConnectionKind {
  static let stripe = ConnectionKind(
    name: "stripe", address: .web, secret: .apiKey(issuer: "Stripe"),
    needsPublicURL: true, work: .jobs(StripeSettings.self))
}

/// Stripe needs nothing but its address and a key.
struct StripeSettings: KindSettings {
  static let keys: [String] = []

  init?(_ object: JSONObject, within bounds: SettingsBounds) {}
  func write(to json: inout JSONWriter) {}
}
