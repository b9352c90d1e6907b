import VacancyDomain

// The ways to declare a key.
extension Setting {
  /// A key whose default is the blank owner's value. It is written where it differs from that.
  static func key<Value: Equatable & Sendable>(
    _ name: StaticString, _ path: Path<Value>, _ form: ValueForm<Value>, _ summary: String
  ) -> Setting {
    var setting = Setting(name, form.shape, summary)
    setting.read = { node, owner, scope in
      if let value = form.read(node, scope) { owner[keyPath: path] = value }
    }
    setting.isWritten = { owner, blank, _ in owner[keyPath: path] != blank[keyPath: path] }
    setting.write = { owner, scope, json in form.write(owner[keyPath: path], scope, &json) }
    setting.schemaDefault = { blank in form.schemaDefault(blank[keyPath: path]) }
    return setting
  }

  /// A key that is `nil` where it is left out.
  static func optional<Value: Equatable & Sendable>(
    _ name: StaticString, _ path: Path<Value?>, _ form: ValueForm<Value>, _ summary: String
  ) -> Setting {
    key(name, path, form.optional, summary).written { $0[keyPath: path] != nil }
  }

  /// A key whose default follows earlier keys.
  static func key<Value: Equatable & Sendable>(
    _ name: StaticString, _ path: Path<Value>, _ form: ValueForm<Value>, _ summary: String,
    byDefault: @escaping @Sendable (Owner, SettingsScope) -> Value
  ) -> Setting {
    var setting = key(name, path, form, summary)
    setting.fillIn = { owner, scope in owner[keyPath: path] = byDefault(owner, scope) }
    setting.isWritten = { owner, _, scope in owner[keyPath: path] != byDefault(owner, scope) }
    setting.schemaDefault = { _ in nil }
    return setting
  }

  /// A key that is checked, and is no part of the settings.
  static func unstored<Value>(_ name: StaticString, _ form: ValueForm<Value>, _ summary: String)
    -> Setting
  {
    var setting = Setting(name, form.shape, summary)
    setting.read = { node, _, scope in _ = form.read(node, scope) }
    return setting
  }

  /// A flag in the public answer that follows from other keys.
  static func answered(_ name: StaticString, _ flag: @escaping @Sendable (Owner) -> Bool) -> Setting
  {
    var setting = Setting(name, .flag, "")
    setting.visibility = .answerOnly
    setting.write = { owner, _, json in flag(owner).write(to: &json) }
    return setting
  }

  /// The code of a list's entry. `CodedList` reads it, since the entries may name each other.
  static func code(_ path: KeyPath<Owner, Code> & Sendable, _ summary: String) -> Setting {
    var setting = Setting("code", .code, summary)
    setting.write = { owner, _, json in owner[keyPath: path].write(to: &json) }
    return setting.required
  }

  static var renamedFrom: Setting {
    unstored("renamed_from", .code, "Its code until now. All that it has follows to the new one.")
  }

  /// For a whole number that earlier keys bound more closely than its form does.
  func within(
    _ path: Path<Int>, _ bounds: @escaping @Sendable (Owner) -> ClosedRange<Int>
  ) -> Setting {
    reading { node, owner, _ in
      if let number = node.integer(bounds(owner)) { owner[keyPath: path] = number }
    }
  }

  /// For a value that cannot be read without its owner.
  func reading(_ read: @escaping @Sendable (JSONNode, inout Owner, SettingsScope) -> Void)
    -> Setting
  {
    var setting = self
    setting.read = read
    return setting
  }
}
