import VacancyDomain
import VacancyJSON
import VacancyStore

/// The properties that an import has named.
struct Directory {
  fileprivate(set) var staged: [String: StagedProperty] = [:]
  var template: Property?
  /// Those with a property file in this import.
  fileprivate var filed: [String: StagedProperty] = [:]
  /// Every stored property. It is fetched when a code is first missed, and spares a query for each
  /// later miss.
  fileprivate var catalog: (keys: Set<String>, byName: [String: [String]])?
  fileprivate var byName: [String: StagedProperty] = [:]
  fileprivate var unnamed: StagedProperty?
}

extension Intake {
  /// The property with a code or, failing that, a name. With neither: that of `--property`, or the
  /// only one there is.
  ///
  /// With `--property`, any other is refused.
  func property(_ name: String?) throws -> StagedProperty {
    guard let name = name?.nonEmpty else {
      let property = try directory.unnamed ?? find(options.property?.text ?? onlyProperty())
      directory.unnamed = property
      return property
    }
    guard options.property != nil else { return try find(name) }
    let own = try property(nil)
    guard Code(name) == own.code || name.lowercased() == own.settings.name.lowercased() else {
      throw outsider(name)
    }
    return own
  }

  private func find(_ name: String) throws -> StagedProperty {
    let code = Code(name)
    if let known = code.flatMap({ directory.staged[$0.key] }) ?? directory.byName[name.lowercased()]
    {
      return known
    }
    if let code, directory.catalog?.keys.contains(code.key) ?? true, let stored = try stored(code) {
      return try add(
        StagedProperty(
          code: stored.property.code, settings: stored.property, origin: .stored, stored: stored))
    }
    let filed = directory.filed.values.filter { $0.settings.name.lowercased() == name.lowercased() }
      .map(\.code.key)
    let named =
      try filed + (catalog().byName[name.lowercased()] ?? []).filter { directory.filed[$0] == nil }
    if named.count == 1, named[0] != code?.key {
      let property = try find(named[0])
      directory.byName[name.lowercased()] = property
      return property
    }
    guard named.count <= 1 else {
      throw Fault(
        "Several properties have this name. Use one of: \(listed(named.sorted())).", value: name,
        column: "property")
    }
    guard let template = directory.template else {
      // Only for `--property`: a sheet may miss thousands of codes, each against thousands more.
      let known = code == options.property ? directory.catalog?.keys.sorted() : nil
      let hint = suggestion(for: name, among: known ?? []).map { $0 + " " } ?? ""
      let remedy = "Import its property file, or pass --template."
      throw Fault("There is no such property. \(hint)\(remedy)", value: name, column: "property")
    }
    guard let code else {
      throw Fault("A new property needs a code of \(Code.form).", value: name, column: "property")
    }
    return try add(StagedProperty(code: code, settings: template, origin: .template, stored: nil))
  }

  func settings(in file: ImportFile) throws -> Property {
    let bytes = try file.text(encoding: options.encoding).all()
    return try PropertyFile.read(bytes) { name in try database.session { try $0.zone(named: name) }
    }
  }

  /// Property files are read before all others, so that every value is checked against the new
  /// settings.
  func replaceSettings(with settings: Property, origin: StagedProperty.Origin? = nil) throws {
    let code = settings.code
    if options.isConfined, code != options.property { throw outsider(code.text) }
    directory.filed[code.key] = try add(
      StagedProperty(
        code: code, settings: settings, origin: origin ?? .file(fileName), stored: stored(code)))
  }

  /// Replaces one plan in a property's settings, as if its file had been edited and loaded again.
  func amend(_ property: StagedProperty, with plan: RatePlan) throws {
    let settings = property.amendedSettings ?? property.settings
    let amended = Property(
      code: settings.code, name: settings.name, translatedNames: settings.translatedNames,
      zone: settings.zone,
      currency: settings.currency, policy: settings.policy, lists: settings.lists(with: plan))
    do {
      property.amendedSettings = try PropertyFile.read(PropertyFile.write(amended)) { _ in
        settings.zone
      }
    } catch let refusal as JSONRefusal {
      let fault = refusal.faults.first.map { "\($0.path) \($0.message)" } ?? ""
      throw Fault("It cannot go into the settings of \(plan.code): \(fault)")
    }
  }

  private func stored(_ code: Code) throws -> StoredSettings? {
    try database.session { try $0.settings(of: code.key) }
  }

  private func add(_ property: StagedProperty) throws -> StagedProperty {
    directory.staged[property.code.key] = property
    guard directory.staged.count <= ImportLimits.properties else {
      throw Fault.final("The import is over the limit of 200,000 properties. Split it.")
    }
    return property
  }

  private func catalog() throws -> (keys: Set<String>, byName: [String: [String]]) {
    if let catalog = directory.catalog { return catalog }
    let all = options.isConfined ? [] : try database.session { try $0.propertyNames() }
    let catalog = (
      Set(all.map(\.key)),
      Dictionary(all.map { ($0.name.lowercased(), [$0.key]) }, uniquingKeysWith: +)
    )
    directory.catalog = catalog
    return catalog
  }

  private func onlyProperty() throws -> String {
    let keys =
      try directory.filed.isEmpty
      ? database.session { try $0.propertyKeys(limit: 2) } : Array(directory.filed.keys)
    guard keys.count == 1, directory.template == nil else {
      throw Fault("Name the property, in the file or with --property.", column: "property")
    }
    return keys[0]
  }

  private func outsider(_ name: String) -> Fault {
    Fault(
      "This import is for \(options.property?.text ?? "one property") alone.", value: name,
      column: "property")
  }
}

extension Property {
  /// Its lists, with this plan in place of the one with the same code.
  fileprivate func lists(with plan: RatePlan) -> Lists {
    var lists = Lists()
    lists.seasons = seasons
    lists.rooms = rooms
    lists.plans = plans.map { $0.code == plan.code ? plan : $0 }
    lists.promotions = promotions.all
    lists.charges = charges
    return lists
  }
}
