import CSodium
import Foundation
import VacancyStore

/// Secrets and signatures, as the Standard Webhooks specification has them.
enum WebhookSignature {
  private static let secretPrefix = "whsec_"

  static func newSecret() -> String {
    secretPrefix + Data(Secrets.random(count: 32)).base64EncodedString()
  }

  /// The three headers that let a receiver verify a body with any of the secrets. `timestamp` is in
  /// seconds since 1970.
  static func headers(id: String, timestamp: Int, body: [UInt8], secrets: [String]) -> [(
    name: String, value: String
  )] {
    let message = Array("\(id).\(timestamp).".utf8) + body
    let signatures = secrets.map { secret in signature(of: message, with: secret) }
    return [
      ("webhook-id", id), ("webhook-timestamp", String(timestamp)),
      ("webhook-signature", signatures.joined(separator: " ")),
    ]
  }

  private static func signature(of message: [UInt8], with secret: String) -> String {
    let key = Array(Data(base64Encoded: String(secret.trimmingPrefix(secretPrefix))) ?? Data())
    var state = crypto_auth_hmacsha256_state()
    var digest = [UInt8](repeating: 0, count: crypto_auth_hmacsha256_bytes())
    crypto_auth_hmacsha256_init(&state, key, key.count)
    crypto_auth_hmacsha256_update(&state, message, UInt64(message.count))
    crypto_auth_hmacsha256_final(&state, &digest)
    return "v1," + Data(digest).base64EncodedString()
  }
}
