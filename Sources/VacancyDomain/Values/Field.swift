/// A kind of dated value.
package struct Field: Hashable, Comparable, Sendable, CaseIterable {
  /// What a value is set on.
  package enum Scope: Sendable { case product, room, feed, property }

  /// What a value holds. All but text are kept as whole numbers: a flag as 0 or 1, lengths as `StayLengths.stored`.
  package enum Kind: Sendable { case price, flag, length, lengths, count, text }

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

  /// The price for 1 to 20 guests.
  package static func price(guests: Int) -> Field {
    precondition((1...Limits.guestsInRoom).contains(guests))
    return Field(index: guests - 1)
  }

  package static let allCases: [Field] = names.indices.map(Field.init)

  private static let names =
    (1...Limits.guestsInRoom).map { "price_\($0)" } + [
      "stop_sell", "closed_to_arrival", "closed_to_departure", "min_stay_arrival", "min_stay_through",
      "max_stay_arrival", "max_stay_through", "stay_lengths", "rooms", "out_of_order", "overbooking", "blocked",
      "label",
    ]

  /// Its place in `allCases`. Stored data depends on it, so a new field goes last.
  package let index: Int

  @inlinable package init(index: Int) { self.index = index }

  /// Its column, in a sheet and in the database.
  package var name: String { Self.names[index] }

  /// How many guests a price is for.
  package var guests: Int? { index < Limits.guestsInRoom ? index + 1 : nil }

  package var kind: Kind {
    switch index {
    case ..<Self.stopSell.index: .price
    case ...Self.closedToDeparture.index: .flag
    case ...Self.maxStayThrough.index: .length
    case Self.stayLengths.index: .lengths
    case ...Self.blocked.index: .count
    default: .text
    }
  }

  package var scope: Scope {
    switch kind {
    case .count: self == .blocked ? .feed : .room
    case .text: .property
    default: .product
    }
  }

  package static func < (left: Field, right: Field) -> Bool { left.index < right.index }
}
