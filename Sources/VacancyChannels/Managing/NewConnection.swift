import Foundation
import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for a connection, checked against its property and the address rule.
struct NewConnection {
  private static let maxURLLength = 2000

  let name: Code
  let kind: ConnectionKind
  let host: String
  let settings: any KindSettings
  let secrets: ConnectionSecrets

  /// Throws `JSONRefusal` or `ConnectionRefusal`. Neither quotes the URL or the key.
  static func read(_ bytes: [UInt8], as dialect: JSONNode.Dialect, for property: Property, rule: AddressRule) throws
    -> NewConnection
  {
    try JSONNode.read(bytes, as: dialect) { root in
      guard let kind = root.object(nil)?.required("kind")?.choice(ConnectionKind.self),
        let object = root.object(["name", "kind", "url"] + kind.settingsType.keys)
      else { return nil }
      let name = object.required("name")?.code()
      guard let text = object.required("url")?.text(limit: maxURLLength) else { return nil }
      guard let url = address(in: text), rule.mayPermit(url) else { throw ConnectionRefusal.urlRefused }

      let bounds = SettingsBounds(property: property, isListedAddress: rule.lists(url))
      let settings = kind.settingsType.init(object, within: bounds)
      let key: String? =
        switch kind {
        case .webhook: WebhookSignature.newSecret()
        case .ical: nil
        case .channex: object.required("api_key").flatMap(apiKey)
        }
      guard let name, let settings else { return nil }
      return NewConnection(
        name: name, kind: kind, host: url.host, settings: settings, secrets: ConnectionSecrets(url: url.text, key: key))
    }
  }

  /// Channels often give a calendar's link as `webcal://`, which stands for the same place over HTTPS.
  private static func address(in text: String) -> WebAddress? {
    let pasted = text.trimmingCharacters(in: .whitespacesAndNewlines)
    return WebAddress(pasted.hasPrefix("webcal://") ? "https" + pasted.dropFirst("webcal".count) : pasted)
  }

  /// The key goes into a header, so it must be unable to end that header's line.
  private static func apiKey(_ node: JSONNode) -> String? {
    let key = node.raw(String.self)?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    guard (1...500).contains(key.utf8.count), key.utf8.allSatisfy({ (0x21...0x7E).contains($0) }) else {
      node.fault("must be the key as Channex shows it, in quotes: up to 500 ASCII characters, with no spaces.")
      return nil
    }
    return key
  }
}
