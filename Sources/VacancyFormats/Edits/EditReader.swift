import Sheets
import VacancyDomain

/// Stages typed edits, through the same checks as the cells of a sheet.
struct EditReader {
  private let intake: Intake
  private let property: NamedProperty
  /// Holds a value that is given as text, while it is read as a sheet's cell.
  private let row = SheetRow()

  static func read(_ edits: [ValueEdit], of property: NamedProperty, into intake: Intake) throws {
    let reader = EditReader(intake: intake, property: property)
    for (index, edit) in edits.enumerated() {
      try intake.row(line: nil, path: "edits[\(index)].\(edit.column.name)") {
        try reader.stage(edit)
      }
    }
  }

  private func stage(_ edit: ValueEdit) throws {
    guard edit.column != .field(.blocked) else {
      throw Fault("Only a feed can block rooms. Set out_of_order.")
    }
    for dates in try dates(of: edit) {
      try intake.addition {
        if let seen = edit.seen { try expect(seen, in: edit, on: dates) }
        switch edit.action {
        case .set(let value): try set(value, in: edit, on: dates)
        case .change(let change): try apply(change, in: edit, on: dates)
        }
      }
    }
  }

  private func dates(of edit: ValueEdit) throws -> [Dates] {
    let weekdays = edit.weekdays.map { Weekdays($0.map(Weekdays.init)) } ?? .all
    switch edit.nights {
    case .days(let days):
      return [try Dates(from: days.lowerBound, to: days.upperBound, weekdays: weekdays)]
    case .season(let name):
      guard let season = property.settings.seasonIndex(named: name) else {
        throw Fault("There is no such season.", value: name.excerpt)
      }
      // A season's own values follow only a change of all its prices.
      if case .change = edit.action, edit.column != .everyPrice {
        throw Fault("For a season, set a value, or change every price with price_change.")
      }
      let runs = intake.nights(ofSeason: season, at: property.settings)
      return try runs.map { run in
        try Dates(from: run.lowerBound, to: run.upperBound, weekdays: weekdays)
          .inSeason(season, among: runs)
      }
    }
  }

  private func set(_ value: CellValue, in edit: ValueEdit, on dates: Dates) throws {
    if edit.column == .field(.label) {
      return try intake.setLabel(label(value), of: property, on: dates)
    }
    let number = try number(value, of: edit.column.kind)
    switch edit.column {
    case .everyPrice:
      throw Fault("It takes a change, such as +10%. To set a price, name price.")
    case .roomsLeft:
      try intake.setRoomsLeft(number, of: rooms(of: edit), on: dates)
    case .price:
      try intake.setPrice(number, guests: nil, of: products(of: edit), on: dates)
    case .pricePerPerson:
      try setPrice(number, per: .person, in: edit, on: dates)
    case .pricePerWeek:
      try setPrice(number, per: .week, in: edit, on: dates)
    case .singleSupplement:
      try setSingle(supplement: number, in: edit, on: dates)
    case .field(let field) where field.kind == .price:
      try intake.setPrice(number, guests: field.guests, of: products(of: edit), on: dates)
    case .field(let field) where field.scope == .room:
      try intake.set(field, to: number, of: rooms(of: edit), on: dates)
    case .field(let field):
      try intake.set(field, to: number, of: products(of: edit), on: dates)
    }
  }

  private func setPrice(_ price: Price?, per basis: PriceBasis, in edit: ValueEdit, on dates: Dates)
    throws
  {
    let target = try products(of: edit)
    guard let price else { return try intake.setPrice(nil, guests: nil, of: target, on: dates) }
    try intake.setPrice(price, per: basis, guests: nil, of: target, on: dates)
  }

  private func setSingle(supplement: Price?, in edit: ValueEdit, on dates: Dates) throws {
    let target = try products(of: edit)
    guard let supplement else { return try intake.setPrice(nil, guests: 1, of: target, on: dates) }
    guard let perPerson = try number(edit.perPerson ?? .unset, of: .price) else {
      throw Fault("A supplement needs a price_per_person to be added to.")
    }
    try intake.setSingle(supplement: supplement, perPerson: perPerson, of: target, on: dates)
  }

  private func apply(_ change: ValueChange, in edit: ValueEdit, on dates: Dates) throws {
    let kind = edit.column.kind
    let onlySet: [EditColumn] = [.roomsLeft, .pricePerPerson, .pricePerWeek, .singleSupplement]
    guard !onlySet.contains(edit.column), [.price, .length, .count].contains(kind) else {
      throw Fault("It can be set or cleared, but not changed by a percent or an amount.")
    }
    if kind == .price { try intake.requireOwnPrices(products(of: edit)) }
    if kind == .count { property.writesCounts = true }
    if edit.column == .field(.allotment) {
      property.noteAllotments(of: try products(of: edit).products)
    }
    let adjustment = try intake.adjustment(change, of: kind, in: property.settings.currency)
    for (slot, field) in try cells(of: edit) {
      try intake.stage(.adjust(field, by: adjustment), slot: slot, of: property, on: dates)
    }
  }

  private func expect(_ seen: CellValue, in edit: ValueEdit, on dates: Dates) throws {
    for (slot, field) in try cells(of: edit) {
      guard let field else {
        throw Fault("It is not one stored value, so what was seen cannot be checked.")
      }
      let value: CellValue?
      if field == .label {
        value = label(seen).map(CellValue.text)
      } else {
        value = try number(seen, of: field.kind).map(CellValue.number)
      }
      try intake.stage(.expect(field, value ?? .unset), slot: slot, of: property, on: dates)
    }
  }

  /// The series that an edit names, each with its field unless the column is not one stored field.
  private func cells(of edit: ValueEdit) throws -> [(slot: Int, field: Field?)] {
    switch edit.column {
    case .everyPrice, .pricePerPerson, .pricePerWeek, .singleSupplement:
      return try products(of: edit).products.map { ($0.index, nil) }
    case .price:
      return try products(of: edit).products.map { product in
        (product.index, .price(guests: property.settings.rooms[product.room].standardGuests))
      }
    case .roomsLeft:
      return try rooms(of: edit).rooms.map { (property.slot(ofRoom: $0), nil) }
    case .field(.label):
      return [(property.labelSlot, .label)]
    case .field(let field) where field.scope == .room:
      return try rooms(of: edit).rooms.map { (property.slot(ofRoom: $0), field) }
    case .field(let field):
      return try products(of: edit).products.map { ($0.index, field) }
    }
  }

  private func rooms(of edit: ValueEdit) throws -> RoomTarget {
    try intake.rooms(edit.room, plan: edit.plan, of: property)
  }

  private func products(of edit: ValueEdit) throws -> ProductTarget {
    try intake.products(room: edit.room, plan: edit.plan, of: property)
  }

  private func label(_ value: CellValue) -> String? {
    switch value {
    case .unset: nil
    case .number(let number): String(number)
    case .text(let text): text.nonEmpty
    }
  }

  private func number(_ value: CellValue, of kind: Field.Kind) throws -> Int64? {
    switch value {
    case .unset:
      return nil
    case .number(let number):
      guard kind != .flag || number == 0 || number == 1 else { throw Fault("A flag is 0 or 1.") }
      guard kind != .lengths || StayLengths(stored: number).stored == number else {
        throw Fault("These are not lengths of stay.")
      }
      return number
    case .text(let text):
      do {
        row.start(line: 0)
        try row.append(text)
        return row[0].isDash ? nil : try number(in: row[0], of: kind)
      } catch let fault as Fault {
        throw Fault(fault.message, value: text)
      }
    }
  }

  private func number(in cell: Cell, of kind: Field.Kind) throws -> Int64 {
    switch kind {
    case .price:
      guard let amount = ExactDecimal(cell.written) else {
        throw Fault("This is not a price. Write it as in 120.50.")
      }
      return try intake.amount(amount, in: property.settings.currency)
    case .flag:
      guard let flag = cell.flag else { throw Cell.notFlag }
      return flag ? 1 : 0
    case .lengths:
      return try cell.stayLengths().stored
    case .length, .count, .text:
      guard let number = Int64(cell.written) else { throw Fault("This is not a whole number.") }
      return number
    }
  }
}
