import VacancyDomain

/// The names that one kind of sheet has for its columns.
struct Vocabulary {
  private static let common = [
    "property": ["listing_id", "hotel", "property_id", "property_code", "hotel_code", "hotel_id"],
    "room": ["room_type", "room_type_id", "room_code"], "plan": ["rate_plan", "rate_plan_id", "plan_code"],
    "currency": [],
  ]

  static let rates = Vocabulary(
    [
      "date": [], "from": ["start_date", "date_from", "from_date"], "to": ["end_date", "date_to", "to_date"],
      "days": ["weekdays"], "price": ["rate"], "closed_to_arrival": ["cta"], "closed_to_departure": ["ctd"],
      "min_stay": ["minimum_stay", "min_nights", "minimum_nights"],
      "max_stay": ["maximum_stay", "max_nights", "maximum_nights"], "rooms_left": [], "available": [],
    ], and: Field.allCases.filter { $0 != .blocked }.map(\.name))

  static let bookings = Vocabulary(
    ["check_in": ["check_in_date"], "check_out": ["check_out_date"]],
    and: ["reference", "nights", "adults", "child_ages", "rooms", "total", "status", "guest_name", "guest_email"])

  /// By `key`: each name as it is spelled here, and the column that it stands for.
  private var entries: [String: (name: String, column: String)] = [:]

  private init(_ aliases: [String: [String]], and plain: [String]) {
    for column in plain { entries[Self.key(column)] = (column, column) }
    for (column, others) in aliases.merging(Self.common, uniquingKeysWith: +) {
      for name in [column] + others { entries[Self.key(name)] = (name, column) }
    }
  }

  /// A name without its letter case, spaces and punctuation.
  static func key(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

  static func knows(_ name: String) -> Bool { rates.column(name) ?? bookings.column(name) != nil }

  func column(_ name: String) -> String? { entries[Self.key(name)]?.column }

  /// A name of five letters or more, of a column that is not among `present`, which one edit would make of this one.
  func nearMiss(_ name: String, present: Set<String>) -> String? {
    let given = Array(Self.key(name))
    let near = entries.filter { key, entry in
      key.count >= 5 && !present.contains(entry.column) && Self.isOneEdit(given, Array(key))
    }
    return near.values.map(\.name).min { ($0.count, $0) < ($1.count, $1) }
  }

  /// One letter added, dropped or changed, or two swapped.
  private static func isOneEdit(_ left: [Character], _ right: [Character]) -> Bool {
    let shared = zip(left, right).prefix { $0 == $1 }.count
    var (left, right) = (left[shared...], right[shared...])
    while let last = left.last, last == right.last { (left, right) = (left.dropLast(), right.dropLast()) }
    return max(left.count, right.count) == 1 || left.count == 2 && left.elementsEqual(right.reversed())
  }
}
