import Foundation
import VacancyJSON

/// What a kind of connection keeps sealed beside its URL.
enum SecretForm {
  case none
  /// Made here, shown once, and replaced by `rotate_secret`.
  case signing
  /// Given as `api_key`, and sent in a header.
  case apiKey(issuer: String)
  /// Given as `password`, if the far end needs one.
  case password

  private static let maxLength = 500

  /// The keys that a request may have for it.
  func keys(isChange: Bool) -> [String] {
    switch self {
    case .none: []
    case .signing: isChange ? ["rotate_secret"] : []
    case .apiKey: ["api_key"]
    case .password: ["password"]
    }
  }

  /// Lays a request over the secrets, and returns the signing secret if it makes one. No fault
  /// quotes a secret.
  func read(_ object: JSONObject, into secrets: inout ConnectionSecrets, hasMoved: Bool) -> String?
  {
    switch self {
    case .none:
      return nil
    case .signing:
      guard secrets.key == nil || object["rotate_secret"]?.bool() == true else { return nil }
      secrets.formerKey = secrets.key
      secrets.key = WebhookSignature.newSecret()
      return secrets.key
    case .apiKey(let issuer):
      if secrets.key == nil || object.names.contains("api_key") {
        secrets.key = object.required("api_key").flatMap { Self.apiKey($0, of: issuer) }
      } else if hasMoved {
        Self.askAgain(for: "api_key", in: object)
      }
      return nil
    case .password:
      if object.names.contains("password") {
        secrets.key = object["password"].flatMap(Self.password)
      } else if hasMoved, secrets.key != nil {
        Self.askAgain(for: "password", in: object)
      }
      return nil
    }
  }

  private static func password(_ node: JSONNode) -> String? {
    let text = node.raw(String.self) ?? ""
    guard (1...maxLength).contains(text.utf8.count), text.utf8.allSatisfy({ $0 >= 0x20 }) else {
      node.fault("must be text in quotes, on one line, of up to \(maxLength) characters.")
      return nil
    }
    return text
  }

  /// Otherwise any admin could have the sealed secret sent to a host of their own.
  private static func askAgain(for key: String, in object: JSONObject) {
    object.node.fault("is required with a url on another host.", in: key)
  }

  /// The key goes into a header, so it must be unable to end that header's line.
  private static func apiKey(_ node: JSONNode, of issuer: String) -> String? {
    let key = node.raw(String.self)?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    let isPrintable = key.utf8.allSatisfy { (0x21...0x7E).contains($0) }
    guard isPrintable, (1...maxLength).contains(key.utf8.count) else {
      node.fault(
        """
        must be the key as \(issuer) shows it, in quotes: \
        up to \(maxLength) ASCII characters, with no spaces.
        """)
      return nil
    }
    return key
  }
}
