import VacancyDomain
import VacancyJSON
import VacancyStore

/// What one kind of connection is told, secrets aside. It is stored, and shown, as it is written.
protocol KindSettings: Sendable {
  /// The keys that this kind takes beside `name`, `kind`, `url` and its secret.
  static var keys: [String] { get }

  /// Notes faults in the object, and may then give `nil`.
  init?(_ object: JSONObject, within bounds: SettingsBounds)
  func write(to json: inout JSONWriter)
  /// Keeps what may be shown of the secrets, since a listing does not open them.
  mutating func note(_ secrets: ConnectionSecrets)

  /// Why it cannot stand, under this name, beside another connection of its kind.
  func clash(named name: String, with other: StoredConnection) throws -> ConnectionRefusal?
  /// Queues what a new connection has to do. `now` is by the rules' clock.
  func start(at key: String, in write: PropertyWrite, now: Instant)
  /// Adds to a listing what only this kind has.
  static func describe(_ listed: ListedConnection, to json: inout JSONWriter) throws
}

extension KindSettings {
  mutating func note(_ secrets: ConnectionSecrets) {}
  func start(at key: String, in write: PropertyWrite, now: Instant) {}
  func clash(named name: String, with other: StoredConnection) -> ConnectionRefusal? { nil }
  static func describe(_ listed: ListedConnection, to json: inout JSONWriter) {}
}

/// The settings of a kind that takes turns.
protocol TakesTurns: KindSettings {
  /// The types of event that set it off, as patterns for SQL's LIKE.
  var eventPatterns: [String] { get }

  /// Does one turn's work, and sets the status and the time of the next turn.
  func run(_ turn: Turn, status: inout ConnectionStatus) async throws
}

/// What the settings in a request are checked against. Stored ones are read with no bounds.
struct SettingsBounds {
  var property: Property?
  /// Whether the URL leads only to addresses that the operator lists, which may be asked every
  /// second.
  var isListedAddress = true
  /// The settings that the request changes. The keys that it leaves out keep these values, which
  /// are not checked again, so that one which has gone stale keeps no other from being mended.
  var earlier: (any KindSettings)?

  func interval(
    in object: JSONObject, earlier: Int?, default standard: Int, allowed: ClosedRange<Int>
  ) -> Int {
    let shortest = isListedAddress ? 1 : allowed.lowerBound
    if let kept = object.kept("every_seconds", from: earlier) { return max(kept, shortest) }
    return object["every_seconds"]?.integer(shortest...allowed.upperBound) ?? standard
  }
}

extension JSONObject {
  /// The earlier value of a key, unless the request names the key. A `null` names it, and so
  /// restores the default.
  func kept<Value>(_ name: String, from earlier: Value?) -> Value? {
    names.contains(name) ? nil : earlier
  }
}
