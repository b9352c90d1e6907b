import VacancyDomain
import VacancyJSON
import VacancyStore

/// What one kind of connection is told when it is made, secrets aside. It is stored, and shown, as it is written.
protocol KindSettings: Sendable {
  /// The keys that this kind takes beside `name`, `kind` and `url`.
  static var keys: [String] { get }

  /// Notes faults in the object, and may then give `nil`.
  init?(_ object: JSONObject, within bounds: SettingsBounds)
  func write(to json: inout JSONWriter)

  /// The types of event that set it off, as patterns for SQL's LIKE.
  var eventPatterns: [String] { get }

  /// Does one turn's work, and sets the status and the time of the next turn.
  func run(_ turn: Turn, status: inout ConnectionStatus) async throws
}

/// What a new connection's settings are checked against. Stored ones are read with no bounds.
struct SettingsBounds {
  var property: Property?
  /// Whether the URL leads only to addresses that the operator lists, which may be asked every second.
  var isListedAddress = true

  func interval(in object: JSONObject, default standard: Int, allowed: ClosedRange<Int>) -> Int {
    let shortest = isListedAddress ? 1 : allowed.lowerBound
    return object["every_seconds"]?.integer(shortest...allowed.upperBound) ?? standard
  }
}

extension ConnectionKind {
  var settingsType: any KindSettings.Type {
    switch self {
    case .webhook: WebhookSettings.self
    case .ical: CalendarSettings.self
    case .channex: ChannexSettings.self
    }
  }
}

extension StoredConnection {
  func readSettings() throws -> any KindSettings {
    try JSONNode.read(settings.utf8, as: .stored) { root in
      root.object(nil).flatMap { kind.settingsType.init($0, within: SettingsBounds()) }
    }
  }
}
