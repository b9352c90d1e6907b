import VacancyDomain
import VacancyShopping
import VacancyStore

extension Day {
  static let typedForms = "YYYY-MM-DD, today, tomorrow or yesterday"
  private static let daysFromToday = ["yesterday": -1, "today": 0, "tomorrow": 1]

  /// Reads one of `typedForms`. `today` is asked only for a word, since it may need the database.
  static func typed(_ text: String, today: () throws -> Day) rethrows -> Day? {
    guard let days = daysFromToday[text.lowercased()] else { return Day(text) }
    return try today() + days
  }
}

extension Arguments {
  private static let dayParameters = [
    "check_in", "check_out", "from", "to", "arriving", "departing", "staying", "booked_since",
  ]

  /// An option's day, at the property that the command is about.
  func day(_ name: String) throws -> Day? { try day(name, today: today) }

  func day(_ name: String, today: () throws -> Day) throws -> Day? {
    guard let text = self[name] else { return nil }
    guard let day = try Day.typed(text, today: today) else {
      throw UsageError("--\(name) takes a day as \(Day.typedForms), not '\(text.excerpt)'.")
    }
    return day
  }

  /// The same parameters, with each day written as the API takes it.
  static func resolvingDays(_ items: QueryItems, today: () throws -> Day) rethrows -> QueryItems {
    try items.map { name, value in
      guard dayParameters.contains(name) else { return (name, value) }
      return (name, try Day.typed(value, today: today)?.description ?? value)
    }
  }

  /// Today at the property that the first operand names.
  func today() throws -> Day {
    let database = try Environment.database(connections: 1)
    let property = try database.session { try $0.property(operands[0]) }
    return property.zone.day(at: try Environment.clock().now)
  }

  /// Today at the first of the properties that a search covers.
  func todayOfSearch() throws -> Day {
    let now = try Environment.clock().now
    let named = self["properties"]?.split(separator: ",").first.map { $0.lowercased() }
    let first = try Environment.database(connections: 1).session { session in
      try session.properties(named.map { [$0] } ?? session.propertyKeys(limit: 1)).values.first
    }
    return first?.zone.day(at: now) ?? now.utc.day
  }
}
