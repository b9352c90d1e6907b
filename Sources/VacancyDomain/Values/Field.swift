/// A kind of dated value.
package struct Field: Hashable, Comparable, Sendable, CaseIterable {
  /// What a value is set on.
  package enum Scope: Sendable { case product, room, feed, property }

  /// What a value holds. All but text are kept as whole numbers: a flag as 0 or 1, lengths as
  /// `StayLengths.stored`.
  package enum Kind: Sendable { case price, flag, length, lengths, count, text }

  private struct Row: Sendable {
    let name: String
    let scope: Scope
    let kind: Kind
    var spellings: [String] = []
  }

  /// Every field. Sheets, exports, the store and undo all work from these rows.
  ///
  /// Stored data depends on their order, so a new field goes last. It also needs a migration that
  /// adds its column.
  private static let table: [Row] =
    (1...Limits.guestsInRoom).map { guests in
      Row(name: "price_\(guests)", scope: .product, kind: .price)
    } + [
      Row(name: "stop_sell", scope: .product, kind: .flag),
      Row(name: "closed_to_arrival", scope: .product, kind: .flag, spellings: ["cta"]),
      Row(name: "closed_to_departure", scope: .product, kind: .flag, spellings: ["ctd"]),
      Row(name: "min_stay_arrival", scope: .product, kind: .length),
      Row(name: "min_stay_through", scope: .product, kind: .length),
      Row(name: "max_stay_arrival", scope: .product, kind: .length),
      Row(name: "max_stay_through", scope: .product, kind: .length),
      Row(name: "stay_lengths", scope: .product, kind: .lengths),
      Row(name: "rooms", scope: .room, kind: .count),
      Row(name: "out_of_order", scope: .room, kind: .count),
      Row(name: "overbooking", scope: .room, kind: .count),
      Row(name: "blocked", scope: .feed, kind: .count),
      Row(name: "label", scope: .property, kind: .text),
      Row(name: "allotment", scope: .product, kind: .count),
      Row(name: "yield", scope: .room, kind: .flag),
    ]

  package static let allCases: [Field] = table.indices.map(Field.init)

  /// The fields of a product that close days or bound stays.
  package static let restrictions = allCases.filter {
    [.flag, .length, .lengths].contains($0.kind) && $0.scope == .product
  }

  /// Its index in `allCases`.
  package let index: Int

  @inlinable package init(index: Int) { self.index = index }

  /// Its column, in a sheet and in the database.
  package var name: String { Self.table[index].name }

  package var scope: Scope { Self.table[index].scope }
  package var kind: Kind { Self.table[index].kind }

  /// The other headers by which a sheet may call it.
  package var spellings: [String] { Self.table[index].spellings }

  /// How many guests a price is for.
  package var guests: Int? { index < Limits.guestsInRoom ? index + 1 : nil }

  package static func < (left: Field, right: Field) -> Bool { left.index < right.index }
}

/// The fields that rules name. Each is its index in the table, written out so that inner loops see
/// a constant.
extension Field {
  package static var stopSell: Field { Field(index: 20) }
  package static var closedToArrival: Field { Field(index: 21) }
  package static var closedToDeparture: Field { Field(index: 22) }
  package static var minStayArrival: Field { Field(index: 23) }
  package static var minStayThrough: Field { Field(index: 24) }
  package static var maxStayArrival: Field { Field(index: 25) }
  package static var maxStayThrough: Field { Field(index: 26) }
  package static var stayLengths: Field { Field(index: 27) }
  package static var rooms: Field { Field(index: 28) }
  package static var outOfOrder: Field { Field(index: 29) }
  package static var overbooking: Field { Field(index: 30) }
  /// Rooms taken by the events of one iCalendar feed.
  package static var blocked: Field { Field(index: 31) }
  package static var label: Field { Field(index: 32) }
  /// Rooms kept for one product. A derived plan does not inherit it.
  package static var allotment: Field { Field(index: 33) }
  /// Where it is 0, the rules of demand leave a room type's night as it was loaded.
  package static var yield: Field { Field(index: 34) }

  /// The price for 1 to 20 guests.
  package static func price(guests: Int) -> Field {
    precondition((1...Limits.guestsInRoom).contains(guests))
    return Field(index: guests - 1)
  }
}
