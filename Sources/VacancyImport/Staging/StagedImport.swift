import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

/// An import whose files have all been read and checked. Nothing is locked or written yet.
struct StagedImport {
  let intake: Intake
  /// In the order of their keys.
  let properties: [StagedProperty]
  let files: [ImportedFile]
  /// A hash of each file's price changes, by its index in `files`.
  let priceChangeDigests: [Int: [UInt8]]

  init(_ intake: Intake, staging: Staging, catalog: StoredCatalog, seenRevision: Int?) {
    self.intake = intake
    priceChangeDigests = staging.priceChangeDigests
    files = intake.files.map { ImportedFile(name: $0.name, format: $0.format, rows: $0.rows) }
    properties = intake.properties.compactMap { property in
      let key = property.code.key
      guard let logs = staging.logs[key] else { return nil }
      return StagedProperty(
        property, logs: logs, stored: catalog.given[key], seenRevision: seenRevision)
    }
  }

  var keys: [String] { properties.map(\.key) }
  var mayRename: Bool { properties.contains { !$0.property.moves.isEmpty } }

  /// Whether it goes through though it loses data or sells wrongly. Messages always do: they have
  /// nobody to ask, and refusing one would leave older prices on sale.
  var isForced: Bool {
    let messageFormats = [Format.openTravel.rawValue, Format.channex.rawValue]
    return intake.options.force || files.allSatisfy { messageFormats.contains($0.format) }
  }

  /// Who wins where a sheet and the desk have changed the same field of a booking.
  var resolution: Resolution {
    if intake.options.keepsOurs { return .keepOurs }
    return intake.options.force ? .takeTheirs : .refuse
  }

  /// Refuses each file whose price changes an earlier import, or an earlier file of this one, has
  /// made.
  func refuseRepeatedChanges(in session: Session) throws {
    guard !intake.options.force else { return }
    var seen: Set<[UInt8]> = []
    var faults: [Fault] = []
    for (file, digest) in priceChangeDigests.sorted(by: { $0.key < $1.key }) {
      let earlier = try session.standingImport(withDigest: Secrets.hex(digest))
      let isRepeated = !seen.insert(digest).inserted
      guard earlier != nil || isRepeated else { continue }
      let place: Message = earlier.map { "as import \($0)" } ?? "in this import"
      var fault = Fault.forcible(
        """
        The same file, or one with the same price_change rows, was loaded before, \(place). \
        This load would change those prices again.
        """)
      fault.file = files[file].name
      faults.append(fault)
    }
    guard faults.isEmpty else { throw ImportRefusal(faults, sheets: intake.sheets) }
  }
}
