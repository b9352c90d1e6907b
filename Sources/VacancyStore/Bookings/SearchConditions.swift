import Postgres
import VacancyDomain

/// Conditions on a row of `bookings`, for what is typed to find one.
extension Query {
  /// Lets the index of guests find those that may hold all of some phrases. `nil` if they are too
  /// short for it.
  static func hasTrigrams(of phrases: [String], at key: String) -> Query? {
    let lettersInTrigram = 3
    let long = phrases.filter { $0.unicodeScalars.count >= lettersInTrigram }
    guard !long.isEmpty else { return nil }
    let wanted: [Query] = long.map { "trigrams(\(key), folded(\($0)))" }
    return """
      guest IS NOT NULL AND trigrams(property, search_text(guest)) @> (\(wanted.joined(by: "||")))
      """
  }
}

/// A search, with the bookings that its text names as a whole.
struct ResolvedSearch {
  private let words: [String]
  private let namedIDs: [String]
  private let key: String

  init(_ search: GuestSearch, at property: String, in session: Session) throws {
    let text = search.text
    let units = UnitDirectory(try session.property(property))
    let selections: [Query?] = [
      "SELECT id FROM bookings WHERE property = \(property) AND id = \(text.lowercased())",
      """
      SELECT id FROM bookings
      WHERE property = \(property) AND reference IN (\(text), \(text.uppercased()))
      """,
      session.select("id", withAliases: [text], of: property),
      units[text].map { unit in
        "SELECT booking FROM planned_stays WHERE property = \(property) AND unit = \(unit.name)"
      },
    ]
    let named = selections.compactMap(\.self).joined(by: "UNION")
    namedIDs = try session.connection.run(named).values()
    // Many phone numbers have a room's number in them.
    let isRoomNumber = units[text] != nil && text.allSatisfy(\.isNumber)
    words = isRoomNumber ? [] : search.words
    key = property
  }

  var condition: Query {
    guard !words.isEmpty else { return isNamed }
    let hasWords: [Query?] = words.map { "strpos(search_text(guest), folded(\($0))) > 0" }
    return "(\(isNamed) OR \(Query.all(hasWords)))"
  }

  /// Conditions that each have an index, share no booking, and together cover every match.
  var sources: [Query]? {
    guard !words.isEmpty else { return [isNamed] }
    return Query.hasTrigrams(of: words, at: key).map { [isNamed, "\($0) AND NOT \(isNamed)"] }
  }

  private var isNamed: Query { "id = ANY (\(namedIDs))" }
}
