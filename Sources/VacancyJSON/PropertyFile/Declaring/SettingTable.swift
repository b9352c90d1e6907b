/// The keys of one kind of object in a property file, in the order in which they are read and
/// written. The reader refuses any other key.
struct SettingTable<Owner: Sendable>: Sendable {
  typealias Check = @Sendable (inout Owner, JSONObject, SettingsScope) -> Void

  /// Has every default.
  let blank: Owner
  private let settings: [Setting<Owner>]
  /// Those that a file can have.
  private let stated: [Setting<Owner>]
  /// Keys of which exactly one must be given.
  let alternatives: [String]
  let names: [String]
  private let check: Check?

  /// `check` runs when the keys have been read, for the rules that tie them together.
  init(
    blank: Owner, oneOf alternatives: [String] = [], _ settings: [Setting<Owner>],
    check: Check? = nil
  ) {
    self.blank = blank
    self.settings = settings
    stated = settings.filter { $0.visibility != .answerOnly }
    self.alternatives = alternatives
    self.check = check
    names = stated.map(\.name)
  }

  /// A key with a fault keeps its default, and reading goes on, so that every fault is found.
  func read(_ entry: JSONObject, into start: Owner, _ scope: SettingsScope) -> Owner {
    var owner = start
    if !alternatives.isEmpty { _ = entry.one(of: alternatives) }
    for setting in stated {
      setting.fillIn?(&owner, scope)
      let member = setting.isRequired ? entry.required(setting.name) : entry[setting.name]
      if let member { setting.read(member, &owner, scope) }
    }
    check?(&owner, entry, scope)
    return owner
  }

  /// Writes the members that the scope's audience gets.
  func write(_ owner: Owner, _ scope: SettingsScope, to json: inout JSONWriter) {
    for setting in settings where includes(setting, of: owner, scope) {
      if case .mustRead(let version) = setting.olderReleases {
        scope.version = max(scope.version, version)
      }
      json.key(setting.key)
      setting.write(owner, scope, &json)
    }
  }

  private func includes(_ setting: Setting<Owner>, of owner: Owner, _ scope: SettingsScope) -> Bool
  {
    switch (scope.audience, setting.visibility) {
    case (.admin, _), (.anyone, .ifSet): setting.isWritten(owner, blank, scope)
    case (.anyone, .always), (.anyone, .answerOnly): true
    case (.anyone, .hidden): false
    }
  }

  var shape: Shape {
    let members = stated.map { setting in
      Shape.Key(
        name: setting.name, value: setting.shape, isRequired: setting.isRequired,
        summary: setting.summary,
        defaultValue: setting.isRequired ? nil : setting.schemaDefault(blank),
        olderReleases: setting.olderReleases)
    }
    return Shape(members: members, alternatives: alternatives)
  }
}
