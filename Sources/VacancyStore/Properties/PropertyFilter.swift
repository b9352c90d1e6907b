import Postgres
import VacancyDomain

/// Which properties a search has to look at.
package struct PropertyFilter {
  /// Only those with a later key.
  package let after: String
  package var currency: Currency?
  package var onlyListed = false
  /// It lets through some that are out of range, too.
  package var vicinity: Vicinity?

  package init(after: String = "") { self.after = after }

  fileprivate var condition: Query {
    let selling: Query = currency.map { "currency = \($0.code)" } ?? "currency IS NOT NULL"
    let rest = Query.all(["property > \(after)", selling, onlyListed ? "is_listed" : nil])
    guard let vicinity else { return rest }
    let inBoxes = vicinity.boxes.map { box -> Query in "area && \(box.literal)::text::box" }
    // `IS TRUE` keeps the planner from reading all of another index beside that of the areas.
    return "(\(inBoxes.joined(by: "OR"))) AND (\(rest)) IS TRUE"
  }

  /// By key. Near a place, it is written so that no index gives the order, for the same reason.
  fileprivate var order: Query { vicinity == nil ? "property" : "property || ''" }
}

extension Session {
  /// The keys of properties, in order.
  package func propertyKeys(_ filter: PropertyFilter = PropertyFilter(), limit: Int = .max) throws
    -> [String]
  {
    try connection.run(
      """
      SELECT ARRAY(
        SELECT property FROM properties WHERE \(filter.condition)
        ORDER BY \(filter.order) LIMIT \(limit))
      """
    ).value()
  }

  /// The same keys, each with its rough location if the property and all its lets have the same.
  package func roughPlaces(_ filter: PropertyFilter) throws -> [(key: String, place: Location?)] {
    let rows = try connection.run(
      """
      SELECT property, area[0] ~= area[1],
        round((area[0])[1] * 1e6)::bigint, round((area[0])[0] * 1e6)::bigint
      FROM properties WHERE area IS NOT NULL AND \(filter.condition) ORDER BY property
      """)
    return try rows.map { row in
      let (key, isPoint, latitude, longitude) = try row.decode((String, Bool, Int, Int).self)
      return (key, isPoint ? Location(latitude: latitude, longitude: longitude) : nil)
    }
  }
}

extension Vicinity.Box {
  fileprivate var literal: String {
    let southWest = "(\(longitudes.lowerBound),\(latitudes.lowerBound))"
    return "\(southWest),(\(longitudes.upperBound),\(latitudes.upperBound))"
  }
}
