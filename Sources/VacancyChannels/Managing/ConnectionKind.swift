import VacancyJSON
import VacancyStore

/// All that sets one kind of connection apart. Each is declared beside its settings.
struct ConnectionKind: Sendable {
  static let all: [ConnectionKind] = [.webhook, .ical, .channex, .stripe, .smtp]

  enum Work {
    /// It is run when its time is due, or its property has events that it waits for.
    case turns(any TakesTurns.Type, TurnRules)
    /// Jobs of the outbox call it, and report its health. They find it by its kind, so a property
    /// can have only one.
    case jobs(any KindSettings.Type)
  }

  struct TurnRules {
    /// The most at once in one worker, so that one kind's flood leaves room for the others.
    let atOnce: Int
    let followsEvents: Bool
    /// Whether its first turn, and the first after a change, has something to send.
    var startsWithSync = false
    var warningsLast = WarningLife.untilNextTurn
  }

  enum WarningLife { case untilNextTurn, untilChanged, untilResumed }

  /// As requests, rows and metrics spell it.
  let name: String
  let address: AddressForm
  let secret: SecretForm
  /// Whether it gives guests links that lead back here.
  let needsPublicURL: Bool
  let work: Work

  static func named(_ name: String) -> ConnectionKind? { all.first { $0.name == name } }

  var settingsType: any KindSettings.Type {
    switch work {
    case .turns(let type, _): type
    case .jobs(let type): type
    }
  }

  /// `nil` if it takes no turns.
  var turns: TurnRules? {
    guard case .turns(_, let rules) = work else { return nil }
    return rules
  }

  var firstTurn: FirstTurn {
    guard let turns else { return .never }
    return turns.startsWithSync ? .withSync : .plain
  }
}

extension StoredConnection {
  /// A later release may know more kinds. Their rows are left to it.
  var isOfKnownKind: Bool { ConnectionKind.named(kind) != nil }

  func readKind() throws -> ConnectionKind {
    guard let known = ConnectionKind.named(kind) else { throw ConnectionRefusal.unknown(title) }
    return known
  }

  func readSettings() throws -> any KindSettings {
    let type = try readKind().settingsType
    return try JSONNode.read(settings.utf8, as: .stored) { root in
      root.object(nil).flatMap { type.init($0, within: SettingsBounds()) }
    }
  }
}
