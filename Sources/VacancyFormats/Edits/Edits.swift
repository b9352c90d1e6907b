import VacancyDomain

/// Changes to one property that come from a program rather than a file. They are applied as one
/// import, and so can be previewed, traced and undone.
package struct Edits: Sendable {
  package let property: Code
  /// Stands in the list of imports where a file's name would, such as "Rate grid".
  package let name: String
  /// A whole property file. The values are checked against it.
  package var settings: [UInt8]?
  /// A later edit wins over an earlier one.
  package var values: [ValueEdit] = []
  /// Each adds a booking, or changes what differs in the one with its reference.
  package var bookings: [BookingFacts] = []
  /// The property's revision as the author saw it, or 0 if it did not exist. The edits are refused
  /// if they write a cell, or the settings, that someone has changed since.
  package var seenRevision: Int?

  package init(property: Code, name: String) {
    self.property = property
    self.name = name
  }
}

/// Sets, clears or changes one dated field on some days.
package struct ValueEdit: Sendable {
  package enum Action: Sendable {
    case set(CellValue)
    /// It passes over nights that have no value, except that a count starts from its default.
    case change(ValueChange)

    package static var clear: Action { .set(.unset) }
  }

  package enum Nights: Sendable {
    case days(ClosedRange<Day>)
    /// A code or a name. What is set for a season follows it when its dates change.
    case season(String)
  }

  /// A code or a name, as in a sheet: `*` is every one, and `nil` the only one there is.
  package var room: String?
  package var plan: String?
  package var nights: Nights
  /// `nil` is every day of the week.
  package var weekdays: Set<Weekday>?
  package var column: EditColumn
  package var action: Action
  /// What the author saw in each of these cells. The edits are refused if one of them now holds
  /// something else.
  package var seen: CellValue?
  /// The price per person that a single supplement is added to.
  package var perPerson: CellValue?

  package init(
    room: String? = nil, plan: String? = nil, nights: Nights, weekdays: Set<Weekday>? = nil,
    column: EditColumn, action: Action, seen: CellValue? = nil
  ) {
    self.room = room
    self.plan = plan
    self.nights = nights
    self.weekdays = weekdays
    self.column = column
    self.action = action
    self.seen = seen
  }
}

/// What an edit writes to.
package enum EditColumn: Hashable, Sendable {
  /// Any field but `blocked`, which only a feed writes.
  case field(Field)
  /// The price for the room type's standard number of guests.
  case price
  /// The same price, given for each of those guests.
  case pricePerPerson
  /// The same price, given for seven nights.
  case pricePerWeek
  /// What a guest who is alone pays on top of the edit's `perPerson`.
  case singleSupplement
  /// Every price that a night has, as in a sheet's `price_change`. It can only be changed.
  case everyPrice
  /// It can only be set or cleared.
  case roomsLeft

  package static let all: [EditColumn] =
    [.price, .pricePerPerson, .pricePerWeek, .singleSupplement, .everyPrice, .roomsLeft]
    + Field.allCases.filter { $0.scope != .feed }.map(EditColumn.field)

  /// Takes the name of a sheet's column, such as `price_2` or `stop_sell`.
  package init?(name: String) {
    guard let column = Self.all.first(where: { $0.name == name }) else { return nil }
    self = column
  }

  package var name: String {
    switch self {
    case .field(let field): field.name
    case .price: "price"
    case .pricePerPerson: PriceBasis.person.rawValue
    case .pricePerWeek: PriceBasis.week.rawValue
    case .singleSupplement: "single_supplement"
    case .everyPrice: "price_change"
    case .roomsLeft: "rooms_left"
    }
  }

  var kind: Field.Kind {
    switch self {
    case .field(let field): field.kind
    case .price, .pricePerPerson, .pricePerWeek, .singleSupplement, .everyPrice: .price
    case .roomsLeft: .count
    }
  }
}

/// The content of one cell.
package enum CellValue: Hashable, Sendable {
  case unset
  /// As it is stored: a price in minor units, a flag as 0 or 1, or `StayLengths.stored`.
  case number(Int64)
  /// A label, or any other value as a sheet writes it: `120.50`, `yes`, `7 14`.
  case text(String)
}
