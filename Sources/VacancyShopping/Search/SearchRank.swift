import VacancyDomain

/// A listing's place in the order of a search. The last on a page is the cursor of the next.
struct SearchRank: Comparable, Sendable {
  /// It comes after every code, so a property's own listing follows those of its room types.
  private static let wholeProperty = "~"

  /// The total, or the distance in metres. It is 0 in a search by code.
  let figure: Money
  let key: String
  private let room: String

  /// The last place that a property can have in a search by code.
  init(endOf key: String) { self.init(figure: 0, key: key, room: nil) }

  init(_ listing: Listing, figure: Money = 0) {
    let room = listing.isRoom ? listing.room.code.key : nil
    self.init(figure: figure, key: listing.property.code.key, room: room)
  }

  init?(cursor: String, hasFigure: Bool) {
    let parts = cursor.split(separator: ".", omittingEmptySubsequences: false)
    let keys = parts.dropFirst().compactMap { Code($0)?.key }
    guard (1...2).contains(keys.count), keys.count == parts.count - 1 else { return nil }
    guard let figure = Money(parts[0]) else { return nil }
    self.init(figure: hasFigure ? figure : 0, key: keys[0], room: keys.dropFirst().first)
  }

  private init(figure: Money, key: String, room: String?) {
    self.figure = figure
    self.key = key
    self.room = room ?? Self.wholeProperty
  }

  static func figure(ofDistance km: Double) -> Money { Money(Int((km * 1000).rounded())) }

  static func < (left: SearchRank, right: SearchRank) -> Bool {
    guard left.figure == right.figure else { return left.figure < right.figure }
    return (left.key, left.room) < (right.key, right.room)
  }

  /// Whether more listings of the same property may follow it.
  var isWithinProperty: Bool { room != Self.wholeProperty }

  var cursor: String { isWithinProperty ? "\(figure).\(key).\(room)" : "\(figure).\(key)" }
}

extension Parameters {
  func cursor(hasFigure: Bool) throws(ParameterError) -> SearchRank? {
    try value(
      "cursor", { SearchRank(cursor: $0, hasFigure: hasFigure) },
      expected: "the 'next' of an earlier page")
  }
}
