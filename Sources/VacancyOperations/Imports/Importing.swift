import VacancyDomain
import VacancyImport
import VacancyStore

/// What an edit or an undo may ask for.
package struct ImportFlags: Sendable {
  package let isDryRun: Bool
  /// Go on with what would be refused as a likely mistake.
  package let force: Bool

  package init(isDryRun: Bool, force: Bool) {
    self.isDryRun = isDryRun
    self.force = force
  }
}

extension Operations {
  /// At one property, the files may write to no other.
  package static let importFiles = Operation(for: .granted(.administer)) {
    (context, request: (files: [ImportFile], options: ImportOptions)) in
    guard context.subject.property != nil else {
      return try context.importer().run(request.files, request.options)
    }
    var options = request.options
    options.property = try context.storedProperty().code
    options.isConfined = true
    let name = request.files.map(\.name).joined(separator: ", ")
    return try RunningImports.shared.track(name, of: context.key) { progress in
      try context.importer(progress: progress).run(request.files, options)
    }
  }

  package static let listRunningImports = Operation(for: .granted(.administer)) {
    (context, _: Void) in
    RunningImports.shared.all(of: try context.key)
  }

  /// Newest first. Only one property's can be paged through with `before`.
  package static let listImports = Operation(for: .granted(.administer)) {
    (context, page: (before: Int?, limit: Int)) in
    let imports = try context.database.session { session in
      guard let key = context.subject.property?.key else {
        return try session.imports(limit: page.limit)
      }
      return try session.imports(of: key, before: page.before ?? .max, limit: page.limit)
    }
    return imports.map(context.principal.view(of:))
  }

  package static let undoImport = Operation(for: .granted(.administer)) {
    (context, request: (id: Int, flags: ImportFlags)) in
    if let code = context.subject.property {
      let isKnown = try context.database.session { try $0.hasImport(request.id, of: code.key) }
      guard isKnown else { throw NotFound(import: String(request.id)) }
    }
    // Only a caller who may write to all properties may undo an import that wrote to others too.
    let confinement = context.principal.property == nil ? nil : context.subject.property
    var importer = context.importer()
    importer.forcesUndo = request.flags.force
    return try importer.undo(request.id, isDryRun: request.flags.isDryRun, confinedTo: confinement)
  }
}

extension Principal {
  /// As much of an import as this caller may know.
  package func view(of past: PastImport) -> PastImport {
    let own = past.seen(byKeyFor: property)
    return grants.contains(.desk) ? own : own.withoutNames
  }
}

extension NotFound {
  package init(import id: String) { self.init("This property has no import '\(id.excerpt)'.") }
}

extension Context {
  /// Its imports go into the history under the caller's name.
  func importer(progress: ((String) -> Void)? = nil) -> Importer {
    Importer(database, now: now, who: principal.displayName, progress: progress ?? backend.show)
  }

  /// As `property`, but through the operation's own connections, and leaving no grids in memory.
  package func storedProperty() throws -> Property {
    try database.session { try $0.property(key) }
  }
}
