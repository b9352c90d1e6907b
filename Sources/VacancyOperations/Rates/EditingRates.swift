import VacancyImport
import VacancyStore

/// Changes to dated values. Unlike `Edits`, they can hold neither settings nor bookings.
package struct RateEdits: Sendable {
  /// Stands in the list of imports where a file's name would.
  package let name: String
  package var values: [ValueEdit] = []
  /// The property's revision as the author saw it.
  package var seenRevision: Int?

  package init(name: String) { self.name = name }
}

/// What makes a repeat of a request the same request.
package typealias RepeatGuard = (idempotencyKey: String, body: [UInt8])

extension Operations {
  package static let editRates = Operation(for: .granted(.editRates)) {
    (context, request: (edits: RateEdits, flags: ImportFlags)) in
    try context.importer().run(
      context.edits(request.edits), isDryRun: request.flags.isDryRun, force: request.flags.force)
  }

  /// A repeat changes nothing, and gets the first report, which is kept as JSON.
  package static let editRatesOnce = Operation(for: .granted(.editRates)) {
    (context, request: (edits: RateEdits, force: Bool, repeats: RepeatGuard)) in
    let attempt = EditAttempt(
      request.repeats.idempotencyKey, from: context.principal.id.lastingName, at: try context.code,
      body: request.repeats.body)
    let edits = try context.edits(request.edits)
    return try context.importer().run(edits, force: request.force, once: attempt)
  }
}

extension Context {
  /// It throws if there is no such property.
  fileprivate func edits(_ given: RateEdits) throws -> Edits {
    _ = try storedProperty()
    var edits = Edits(property: try code, name: given.name)
    edits.values = given.values
    edits.seenRevision = given.seenRevision
    return edits
  }
}
