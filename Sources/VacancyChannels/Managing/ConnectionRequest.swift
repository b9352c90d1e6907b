import Foundation
import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

/// A connection as a request would make it or leave it, checked against its property and the
/// address rule.
struct ConnectionRequest {
  /// A connection as it is before a change.
  struct Earlier {
    let connection: StoredConnection
    let settings: any KindSettings
    let secrets: ConnectionSecrets
  }

  private static let maxURLLength = 2000

  let name: Code
  let kind: ConnectionKind
  let host: String
  var settings: any KindSettings
  var secrets: ConnectionSecrets
  /// A webhook's signing secret, if this request makes one.
  var newSecret: String?

  /// Throws `JSONRefusal` or `ConnectionRefusal`. Neither quotes the URL or the key.
  static func read(
    _ bytes: [UInt8], as dialect: JSONNode.Dialect, for property: Property, rule: AddressRule,
    changing earlier: Earlier? = nil
  ) throws -> ConnectionRequest {
    try JSONNode.read(bytes, as: dialect) { root in
      guard let kind = kind(in: root, earlier: earlier?.connection.kind) else { return nil }
      let mayRotate = kind == .webhook && earlier != nil
      let keys =
        ["name", "kind", "url"] + kind.settingsType.keys + (mayRotate ? ["rotate_secret"] : [])
      guard let object = root.object(keys) else { return nil }

      let earlierName = earlier.flatMap { Code($0.connection.name) }
      let name = object.kept("name", from: earlierName) ?? object.required("name")?.code()
      let keptURL = object.kept("url", from: earlier.flatMap { WebAddress($0.secrets.url) })
      guard let url = try keptURL ?? address(in: object, of: kind, rule: rule) else { return nil }
      let bounds = SettingsBounds(
        property: property, isListedAddress: rule.lists(url), earlier: earlier?.settings)
      guard let settings = kind.settingsType.init(object, within: bounds), let name else {
        return nil
      }

      let secrets = ConnectionSecrets(
        url: url.text, key: earlier?.secrets.key, formerKey: earlier?.secrets.formerKey)
      var request = ConnectionRequest(
        name: name, kind: kind, host: url.host, settings: settings, secrets: secrets)
      request.takeKey(from: object, earlierHost: earlier?.connection.host)
      return request
    }
  }

  func stored(at key: String, keys: SecretKeys?) throws -> StoredConnection {
    guard let keys else { throw ConnectionRefusal.noSecretKey }
    return StoredConnection(
      property: key, name: name.key, kind: kind, host: host,
      settings: String(decoding: JSONWriter.object(settings.write), as: UTF8.self),
      sealed: try secrets.sealed(with: keys, property: key, name: name.key))
  }

  private mutating func takeKey(from object: JSONObject, earlierHost: String?) {
    switch kind {
    case .webhook where secrets.key == nil || object["rotate_secret"]?.bool() == true:
      newSecret = WebhookSignature.newSecret()
      secrets.formerKey = secrets.key
      secrets.key = newSecret
    case .channex where secrets.key == nil || object.names.contains("api_key"):
      secrets.key = object.required("api_key").flatMap(Self.apiKey)
    case .channex where host != earlierHost:
      // Otherwise any admin could have the sealed key sent to a host of their own.
      object.node.fault("is required with a url on another host.", in: "api_key")
    default: break
    }
  }

  private static func kind(in root: JSONNode, earlier: ConnectionKind?) -> ConnectionKind? {
    guard let object = root.object(nil) else { return nil }
    guard let earlier else { return object.required("kind")?.choice(ConnectionKind.self) }
    guard let node = object["kind"], node.raw(String.self) != earlier.rawValue else {
      return earlier
    }
    node.fault("cannot be changed. Remove the connection, and make another.")
    return nil
  }

  /// Channels often give a calendar's link as `webcal://` or `http://`, and serve the same place
  /// over HTTPS.
  private static func address(in object: JSONObject, of kind: ConnectionKind, rule: AddressRule)
    throws -> WebAddress?
  {
    guard let text = object.required("url")?.text(limit: maxURLLength) else { return nil }
    let pasted = text.trimmingCharacters(in: .whitespacesAndNewlines)
    let isWebcal = ["webcal", "webcals"].contains(pasted.prefix { $0 != ":" }.lowercased())
    guard var url = WebAddress(isWebcal ? "https" + pasted.drop { $0 != ":" } : pasted) else {
      throw ConnectionRefusal.urlRefused
    }
    if kind == .ical, !rule.mayPermit(url) { url = url.withTLS }
    guard rule.mayPermit(url) else { throw ConnectionRefusal.urlRefused }
    return url
  }

  /// The key goes into a header, so it must be unable to end that header's line.
  private static func apiKey(_ node: JSONNode) -> String? {
    let key = node.raw(String.self)?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    guard (1...500).contains(key.utf8.count), key.utf8.allSatisfy({ (0x21...0x7E).contains($0) })
    else {
      node.fault(
        "must be the key as Channex shows it, in quotes: up to 500 ASCII characters, with no spaces."
      )
      return nil
    }
    return key
  }
}
