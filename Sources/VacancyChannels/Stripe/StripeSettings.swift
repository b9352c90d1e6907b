import VacancyJSON
import VacancyStore

extension ConnectionKind {
  static let stripe = ConnectionKind(
    name: "stripe", address: .web, secret: .apiKey(issuer: "Stripe"),
    needsPublicURL: true, work: .jobs(StripeSettings.self))
}

/// Stripe needs nothing but its address and a key.
struct StripeSettings: KindSettings {
  static let keys: [String] = []

  /// With such a key, anybody can pay with a test card.
  private(set) var hasTestKey: Bool

  init?(_ object: JSONObject, within bounds: SettingsBounds) {
    hasTestKey = object["test_key"]?.bool() ?? false
  }

  mutating func note(_ secrets: ConnectionSecrets) {
    hasTestKey = secrets.key?.prefixMatch(of: /[rs]k_test_/) != nil
  }

  func write(to json: inout JSONWriter) { json.put("test_key", hasTestKey) }
}

extension StoredConnection {
  package func takesTestCards() throws -> Bool {
    try (readSettings() as? StripeSettings)?.hasTestKey == true
  }
}
