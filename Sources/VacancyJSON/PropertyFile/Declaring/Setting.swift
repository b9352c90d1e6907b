/// One key of the property file, declared once. Reading, writing, the JSON Schema, the stored
/// version and the public answer all come from this.
struct Setting<Owner>: Sendable {
  typealias Path<Value> = WritableKeyPath<Owner, Value> & Sendable

  let name: String
  /// The same name, as the writer takes it.
  let key: StaticString
  /// What an editor shows beside the key.
  let summary: String
  let shape: Shape.Value
  var isRequired = false
  /// `nil` for the keys that every supported release knows.
  var olderReleases: OlderReleases?

  var read: @Sendable (JSONNode, inout Owner, SettingsScope) -> Void = { _, _, _ in }
  /// Sets a default that follows other keys.
  var fillIn: (@Sendable (inout Owner, SettingsScope) -> Void)?
  /// Takes the owner, and a blank one that has the defaults.
  var isWritten: @Sendable (Owner, Owner, SettingsScope) -> Bool = { _, _, _ in false }
  var write: @Sendable (Owner, SettingsScope, inout JSONWriter) -> Void = { _, _, _ in }
  /// Takes a blank owner.
  var schemaDefault: @Sendable (Owner) -> Shape.Default? = { _ in nil }
  var visibility = Visibility.hidden

  /// Whether the public `GET /v1/properties/{code}` has the key.
  enum Visibility {
    case hidden, always, ifSet
    /// It is in the answer, and no key of the file.
    case answerOnly
  }

  init(_ key: StaticString, _ shape: Shape.Value, _ summary: String) {
    name = key.description
    self.key = key
    self.shape = shape
    self.summary = summary
  }
}

// What a declaration may add.
extension Setting {
  /// A file must state it.
  var required: Setting { spelledOut.with { $0.isRequired = true } }

  /// It is written even when it has its default.
  var spelledOut: Setting { written { _ in true } }

  /// Leaving it out does not simply give the blank owner's value.
  var withoutDefault: Setting { with { $0.schemaDefault = { _ in nil } } }

  func written(when condition: @escaping @Sendable (Owner) -> Bool) -> Setting {
    with { $0.isWritten = { owner, _, _ in condition(owner) } }
  }

  /// Anyone may read it. It is `null` where it is not set.
  var shown: Setting { with { $0.visibility = .always } }

  /// Anyone may read it. It is left out where it is not set.
  var shownIfSet: Setting { with { $0.visibility = .ifSet } }

  /// It changes what is sold, or at what price. Settings that use it are stored with this version.
  func since(version: Int) -> Setting { with { $0.olderReleases = .mustRead(version: version) } }

  /// An older release that passes over it still sells the same.
  var safeToIgnore: Setting { with { $0.olderReleases = .mayIgnore } }

  private func with(_ change: (inout Setting) -> Void) -> Setting {
    var changed = self
    change(&changed)
    return changed
  }
}
