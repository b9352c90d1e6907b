import Sheets
import VacancyDomain
import VacancyJSON

/// The properties that an import has named.
struct Directory {
  /// The keys of all stored properties, and those of each name in lower case.
  fileprivate typealias Index = (keys: Set<String>, byName: [String: [String]])

  /// By key.
  fileprivate(set) var named: [String: NamedProperty] = [:]
  var template: Property?
  /// Those with a property file in this import, by key.
  fileprivate var filed: [String: NamedProperty] = [:]
  /// It is fetched when a code is first missed, and spares a query for each later miss.
  fileprivate var index: Index?
  /// Those that were given by their names, in lower case.
  fileprivate var byName: [String: NamedProperty] = [:]
  /// The one that is meant where none is given.
  fileprivate var implied: NamedProperty?
}

extension Intake {
  /// The property with a code or, failing that, a name. With neither: that of `--property`, or the
  /// only one there is.
  ///
  /// With `--property`, any other is refused.
  func property(_ name: String?) throws -> NamedProperty {
    guard let name = name?.nonEmpty else { return try impliedProperty() }
    guard options.property != nil else { return try find(name) }
    let own = try impliedProperty()
    let isOwn = Code(name) == own.code || name.lowercased() == own.settings.name.lowercased()
    guard isOwn else { throw outsider(name) }
    return own
  }

  /// Property files are read before all others, so that every value is checked against the new
  /// settings.
  func replaceSettings(with settings: Property, origin: NamedProperty.Origin) throws
    -> NamedProperty
  {
    let code = settings.code
    if options.isConfined, code != options.property { throw outsider(code.text) }
    let stored = try catalog.settings(of: code.key)
    let property = try add(code, settings: settings, origin: origin, stored: stored)
    directory.filed[code.key] = property
    return property
  }

  private func impliedProperty() throws -> NamedProperty {
    if let known = directory.implied { return known }
    let property = try find(options.property?.text ?? onlyKey())
    directory.implied = property
    return property
  }

  private func find(_ name: String) throws -> NamedProperty {
    let code = Code(name)
    if let code, let known = directory.named[code.key] { return known }
    if let known = directory.byName[name.lowercased()] { return known }
    if let code, let stored = try storedSettings(of: code) {
      return try add(stored.code, settings: stored, origin: .stored, stored: stored)
    }

    let keys = try keys(named: name.lowercased())
    guard keys.count <= 1 else {
      throw Fault(
        "Several properties have this name. Use one of: \(listed(keys.sorted())).", value: name,
        column: "property")
    }
    guard let key = keys.first, key != code?.key else { return try create(name) }
    let property = try find(key)
    directory.byName[name.lowercased()] = property
    return property
  }

  private func storedSettings(of code: Code) throws -> Property? {
    let mayExist = directory.index?.keys.contains(code.key) ?? true
    return mayExist ? try catalog.settings(of: code.key) : nil
  }

  /// A property file in this import outdates the name that is stored.
  private func keys(named name: String) throws -> [String] {
    let filed = directory.filed.filter { $0.value.settings.name.lowercased() == name }
    let stored = try index().byName[name] ?? []
    return filed.keys + stored.filter { directory.filed[$0] == nil }
  }

  /// Makes a property from the template.
  private func create(_ name: String) throws -> NamedProperty {
    guard let template = directory.template else { throw unknown(name) }
    guard let code = Code(name) else {
      throw Fault("A new property needs a code of \(Code.form).", value: name, column: "property")
    }
    return try add(code, settings: template, origin: .template, stored: nil)
  }

  private func add(
    _ code: Code, settings: Property, origin: NamedProperty.Origin, stored: Property?
  ) throws -> NamedProperty {
    let property = NamedProperty(
      code: code, settings: settings, origin: origin, stored: stored, stage: stage.open(code))
    directory.named[code.key] = property
    guard directory.named.count <= ImportLimits.properties else {
      throw Fault.final("The import is over the limit of 200,000 properties. Split it.")
    }
    return property
  }

  private func index() throws -> Directory.Index {
    if let known = directory.index { return known }
    let all = options.isConfined ? [] : try catalog.propertyNames()
    let byName = Dictionary(all.map { ($0.name.lowercased(), [$0.key]) }, uniquingKeysWith: +)
    let index = (keys: Set(all.map(\.key)), byName: byName)
    directory.index = index
    return index
  }

  private func onlyKey() throws -> String {
    let filed = Array(directory.filed.keys)
    let keys = filed.isEmpty ? try catalog.propertyKeys(limit: 2) : filed
    guard keys.count == 1, directory.template == nil else {
      throw Fault("Name the property, in the file or with --property.", column: "property")
    }
    return keys[0]
  }

  private func unknown(_ name: String) -> Fault {
    // Only `--property` gets a hint: a sheet may miss thousands of codes, each against thousands.
    let known = Code(name) == options.property ? directory.index?.keys.sorted() : nil
    let problem: Message = "There is no such property."
    let hint = Message.suggestion(for: name, among: known ?? [])
    return Fault(
      problem.then(hint).then("Import its property file, or pass --template."), value: name,
      column: "property")
  }

  private func outsider(_ name: String) -> Fault {
    let own = options.property?.text ?? ""
    return Fault("This import is for \(own) alone.", value: name, column: "property")
  }
}
