import Sheets
import VacancyDomain

/// Setting dated values. `nil` clears one, and a later call wins over an earlier.
extension Intake {
  /// An amount in minor units. Extra decimals are rounded, with a warning.
  func amount(_ decimal: ExactDecimal, in currency: Currency) throws -> Price {
    let (units, isExact) = decimal.scaled(toDecimals: currency.digits)
    guard abs(units) <= Limits.amount else { throw Self.largeAmount(in: currency) }
    if !isExact {
      warn(
        "rounded", "\(decimal) has too many decimals, and is rounded to \(currency.format(units)).")
    }
    return Price(units)
  }

  /// Sets the price for some number of guests, or with `nil` for each room type's standard number.
  @inline(__always)
  func setPrice(_ price: Price?, guests: Int?, of target: ProductTarget, on dates: Dates) throws {
    if let price, price <= 0 {
      throw Fault("A price must be above zero. To close a night, use stop_sell.")
    }
    if let price, price > Limits.amount {
      throw Self.largeAmount(in: target.property.settings.currency)
    }
    if let guests, guests < 1 || guests > Limits.guestsInRoom {
      throw Fault("A price for \(guests) guests is outside the limit of 1 to 20 guests a room.")
    }
    try count(nights: dates.count * target.products.count)
    let property = target.property
    for product in target.products {
      guard product.parent == nil else {
        if price == nil { continue }
        throw Self.noOwnPrices(product, of: property.settings)
      }
      let field = Field.price(
        guests: guests ?? property.settings.rooms[product.room].standardGuests)
      property.add(price, field: field.index, slot: product.index, on: dates)
    }
  }

  /// Sets a closure (0 or 1), a length, `stay_lengths` (as `StayLengths.stored`) or an allotment.
  @inline(__always)
  func set(_ field: Field, to value: Int64?, of target: ProductTarget, on dates: Dates) throws {
    assert(field.scope == .product && field.kind != .price)
    if field == .allotment, let value {
      guard (0...Int64(Limits.count)).contains(value) else { throw Self.largeCount }
      target.property.noteAllotments(of: target.products)
    }
    if let value, value < 0 || value > Limits.datedLength {
      throw Fault("A length must be from 0 to the limit of 2,147,483,647 nights.")
    }
    try count(nights: dates.count * target.products.count)
    for product in target.products {
      target.property.add(value, field: field.index, slot: product.index, on: dates)
    }
  }

  /// Sets `rooms`, `out_of_order` or `overbooking`.
  func set(_ field: Field, to value: Int64?, of target: RoomTarget, on dates: Dates) throws {
    assert(field.scope == .room)
    try setCount(value, field: field.index, of: target, on: dates)
  }

  /// It becomes `rooms` once all else is in. Clearing it clears `rooms`.
  func setRoomsLeft(_ value: Int64?, of target: RoomTarget, on dates: Dates) throws {
    try setCount(value, field: StagedField.roomsLeft, of: target, on: dates)
    if value == nil { try set(.rooms, to: nil, of: target, on: dates) }
  }

  func setLabel(_ text: String?, of property: NamedProperty, on dates: Dates) throws {
    try count(nights: dates.count)
    let index = try text.map { try labels.index(of: $0, days: dates.count) }
    property.add(index, field: Field.label.index, slot: property.labelSlot, on: dates)
  }

  /// Replaces all that a feed blocks of one room type. The dates must not overlap.
  func replaceFeed(
    _ feed: Code, room: Int, of property: NamedProperty, with blocks: [(dates: Dates, rooms: Int)],
    stays: [CalendarStay], changeovers: [(night: Day, changeover: Changeover)] = []
  ) throws {
    guard blocks.allSatisfy({ (1...Limits.count).contains($0.rooms) }) else {
      throw Self.largeCount
    }
    let slot = property.slot(
      ofFeed: Series(room: property.settings.rooms[room].code.key, feed: feed.key))
    property.feeds[slot] = blocks
    property.feedStays[slot] = options.onlyClearsFeed ? nil : stays
    property.feedChangeovers[slot] = options.onlyClearsFeed ? nil : changeovers
  }

  /// Stages each feed's last load, once all files are read.
  func stageFeeds(of property: NamedProperty) {
    for (slot, blocks) in property.feeds {
      for (dates, rooms) in blocks {
        property.add(Int64(rooms), field: Field.blocked.index, slot: Int(slot), on: dates)
      }
    }
  }

  private func setCount(_ value: Int64?, field: Int, of target: RoomTarget, on dates: Dates) throws
  {
    if let value, value < 0 || value > Limits.count { throw Self.largeCount }
    try count(nights: dates.count * target.rooms.count)
    let property = target.property
    property.writesCounts = true
    for room in target.rooms {
      property.add(value, field: field, slot: property.slot(ofRoom: room), on: dates)
    }
  }

  static let largeCount = Fault("A count must be from 0 to the limit of 100,000.")

  static func noOwnPrices(_ product: Product, of settings: Property) -> Fault {
    let plan = settings.plans[product.plan].code
    return Fault(
      "\(plan) is derived, and has no prices of its own. Price the plan that it derives from.")
  }

  static func largeAmount(in currency: Currency) -> Fault {
    Fault(
      """
      It is over the limit of 10¹² minor units, which is \(currency.format(Limits.amount)) \
      \(currency.code).
      """
    )
  }
}
