import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyStore

extension Operations {
  package static let readSettings = Operation(for: .granted(.readRates)) { (context, _: Void) in
    let (property, revision) = try context.database.read { try $0.propertyAndRevision(context.key) }
    let mailServer = try context.database.session { session in
      try session.connection(ofKind: BookingMail.via, at: context.key)
    }
    return (
      property: property, revision: revision, clock: property.clock(at: context.now),
      sendsMail: mailServer != nil
    )
  }

  /// Replaces a property's settings with a property file, or makes the property.
  package static let writeSettings = Operation(for: .granted(.administer)) {
    (context, request: (file: [UInt8], seenRevision: Int?, flags: ImportFlags)) in
    var edits = Edits(property: try context.code, name: "Settings")
    edits.settings = request.file
    edits.seenRevision = request.seenRevision
    let flags = request.flags
    return try context.importer().run(edits, isDryRun: flags.isDryRun, force: flags.force)
  }

  /// Quotes a stay, as JSON, from the stored rates and bookings under the settings in a property
  /// file. Nothing is written.
  package static let quoteUnderTrialSettings = Operation(for: .granted(.administer)) {
    (context, request: (file: [UInt8], stay: Stay, criteria: Criteria)) in
    try context.database.read { session in
      let (trial, moves) = try PropertyFile.readWithMoves(request.file, zone: session.zone(named:))
      let days = trial.daysRead(around: Quote.days(for: request.stay))
      let records = try session.rateRecords(
        of: context.key, on: days, under: trial, moves: moves, at: context.now)
      let grids = Grids(property: trial, months: days.months, from: records.stored)
      let resolved = try ResolvedCriteria(request.criteria, at: trial, seesPrivatePlans: true)
      return Answer.quote(
        request.stay, for: resolved, in: grids, clock: trial.clock(at: context.now),
        revision: records.revision)
    }
  }
}
