import VacancyDomain
import VacancyJSON

extension ConnectionKind {
  /// Its only warning is of events that it missed, which no turn could clear.
  static let webhook = ConnectionKind(
    name: "webhook", address: .web, secret: .signing, needsPublicURL: false,
    work: .turns(
      WebhookSettings.self,
      TurnRules(atOnce: 300, followsEvents: true, warningsLast: .untilResumed)))
}

/// Which events a webhook is sent.
struct WebhookSettings: TakesTurns {
  static let keys = ["types"]

  /// Each is a type, a family such as `booking.*`, or `*`.
  private var types = ["*"]

  init?(_ object: JSONObject, within bounds: SettingsBounds) {
    if let kept = object.kept("types", from: (bounds.earlier as? Self)?.types) {
      types = kept
      return
    }
    guard let items = object["types"]?.items(1...100) else { return }
    guard bounds.property != nil else {
      types = items.compactMap { $0.text() }
      return
    }
    let families = Set(PropertyEvent.types.map(Self.family))
    let known = ["*"] + families.sorted() + PropertyEvent.types
    types = items.compactMap { item in
      item.parsed(
        { known.contains($0) ? $0 : nil }, expected: "one of: \(known.joined(separator: ", "))")
    }
  }

  private static func family(of type: String) -> String { "\(type.prefix { $0 != "." }).*" }

  func write(to json: inout JSONWriter) { json.put("types", types) }

  var eventPatterns: [String] { types.map { $0.replacing("*", with: "%") } }
}
