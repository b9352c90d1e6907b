import Sheets
import VacancyDomain
import VacancyJSON

/// The two ways into an import. Settings come first in both, so that every value is checked against
/// the new ones.
extension Intake {
  /// Throws `ImportRefusal` if anything in the files is wrong.
  package func read(_ files: [ImportFile]) throws {
    if let template = options.template {
      try file(template.name, format: nil) { directory.template = try settings(in: template) }
    }
    var known: [(source: ImportFile, format: Format)] = []
    for source in files {
      try file(source.name, format: nil) {
        known.append((source, try Format(of: source, options: options)))
      }
    }
    try read(known: known.filter { $0.format == .propertyFile })
    // A fault in the settings has ended it by now. It would make a fault of every row too.
    try read(known: known.filter { $0.format != .propertyFile })
    for property in directory.named.values { stageFeeds(of: property) }
  }

  /// Throws `ImportRefusal` if any of the edits is wrong.
  package func read(_ edits: Edits) throws {
    try file(edits.name, format: "edits") {
      if let bytes = edits.settings {
        try readSettings(in: ImportFile(name: edits.name, bytes: bytes), origin: .edits)
      }
      let property = try property(nil)

      try EditReader.read(edits.values, of: property, into: self)
      try read(edits.bookings, of: property)
    }
    try requireNoFaults()
  }

  /// Stages a property file, and the changes of codes that it asks for.
  func readSettings(in file: ImportFile, origin: NamedProperty.Origin? = nil) throws {
    let bytes = try file.text(encoding: options.encoding).all()
    let (settings, moves) = try PropertyFile.readWithMoves(
      bytes, zone: catalog.zone(named:), hasImage: catalog.has)
    let property = try replaceSettings(with: settings, origin: origin ?? .file(fileName))
    property.moves = moves
  }

  private func settings(in file: ImportFile) throws -> Property {
    let bytes = try file.text(encoding: options.encoding).all()
    return try PropertyFile.read(bytes) { try catalog.zone(named: $0) }
  }

  private func read(known files: [(source: ImportFile, format: Format)]) throws {
    for (source, format) in files {
      try file(source.name, format: format.rawValue) { try format.read(source, into: self) }
    }
    try requireNoFaults()
  }

  private func requireNoFaults() throws {
    guard faults.isEmpty else { throw ImportRefusal(faults, sheets: sheets) }
  }
}
