import Postgres
import VacancyDomain

/// A property and its dated values, as one snapshot shows them.
package struct RateRecords: Sendable {
  package let property: Property
  package let revision: Int
  /// Holds all that the grids of the months asked for are built from.
  package let stored: StoredMonths
}

/// The import that wrote each value of some months, however long ago.
package struct RateHistory: Sendable {
  package let pages: [Month: [Series: Provenance]]
  /// Those that `pages` name, newest first.
  package let imports: [PastImport]
}

extension Session {
  package func propertyAndRevision(_ code: String) throws -> (property: Property, revision: Int) {
    let property = try property(code)
    let revision: Int = try connection.run(
      "SELECT revision FROM properties WHERE property = \(property.code.key)"
    ).value()
    return (property, revision)
  }

  package func rateRecords(of code: String, toBuild months: Range<Month>) throws -> RateRecords {
    let (property, revision) = try propertyAndRevision(code)
    let read = months.lowerBound..<months.upperBound + Grids.monthsReached
    return RateRecords(
      property: property, revision: revision,
      stored: try currentRecords(of: property.code.key, in: read))
  }

  package func rateHistory(of key: String, in months: Range<Month>) throws -> RateHistory {
    let (pages, ids) = try provenance(of: key, in: months)
    let imports = try imports(where: "id = ANY (\(ids))", limit: ids.count)
    return RateHistory(pages: pages, imports: imports)
  }

  /// One page of the imports that wrote to a property, newest first.
  package func imports(of key: String, before id: Int, limit: Int) throws -> [PastImport] {
    try imports(where: "\(key) = ANY (properties) AND id < \(id)", limit: limit)
  }

  package func hasImport(_ id: Int, of key: String) throws -> Bool {
    try connection.run(
      "SELECT EXISTS (SELECT FROM imports WHERE id = \(id) AND \(key) = ANY (properties))"
    ).value()
  }
}
