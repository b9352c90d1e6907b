import Sheets
import VacancyDomain

/// What a column of a rate sheet sets.
enum RateContent: Hashable {
  /// With no number of guests, it is for each room type's standard number.
  case price(PriceBasis, guests: Int?)
  case singleSupplement
  case priceChange
  /// The kind is kept beside the field, since it is asked for with every cell.
  case field(Field, Field.Kind)
  case roomsLeft, available

  /// `basis` is what a plain price holds.
  init?(column: String, basis: PriceBasis) {
    if let stated = PriceBasis(rawValue: column) {
      self = .price(stated == .night ? basis : stated, guests: nil)
    } else if let field = Field.allCases.first(where: { $0.name == column }) {
      self = field.kind == .price ? .price(basis, guests: field.guests) : .field(field, field.kind)
    } else {
      let others: [String: RateContent] = [
        "single_supplement": .singleSupplement, "price_change": .priceChange,
        "rooms_left": .roomsLeft,
        "available": .available,
      ]
      guard let content = others[column] else { return nil }
      self = content
    }
  }

  var isPrice: Bool {
    if case .price = self { true } else { false }
  }
}

/// Stages what one cell of a rate sheet or a season table says.
struct RateWriter {
  private let sheet: Sheet
  private let intake: Intake

  init(_ sheet: Sheet) {
    self.sheet = sheet
    intake = sheet.intake
  }

  /// A supplement and `available` depend on other cells, and have functions of their own.
  @inline(__always)
  func set(_ content: RateContent, to cell: Cell, of subject: Subject, on dates: Dates) throws {
    let clears = cell.isDash
    switch content {
    case .price(let basis, let guests):
      let price = clears ? nil : try amount(cell, of: subject)
      if basis == .night || clears {
        try intake.setPrice(price, guests: guests, of: subject.products.get(), on: dates)
      } else if let price {
        try intake.setPrice(
          price, per: basis, guests: guests, of: subject.products.get(), on: dates)
      }
    case .priceChange:
      if !clears { try changePrices(by: cell, of: subject, on: dates) }
    case .field(.allotment, .count):
      let rooms = clears ? nil : try sheet.conventions.integer(cell)
      try intake.set(.allotment, to: rooms, of: subject.products.get(), on: dates)
    case .field(let field, .count):
      try intake.set(
        field, to: clears ? nil : sheet.conventions.integer(cell), of: subject.rooms.get(),
        on: dates)
    case .field(.yield, .flag):
      let flag = clears ? nil : try restriction(cell, .flag)
      try intake.set(.yield, to: flag, of: subject.rooms.get(), on: dates)
    case .field(_, .text):
      try intake.setLabel(clears ? nil : cell.freeText(), of: subject.property, on: dates)
    case .field(let field, let kind):
      try intake.set(
        field, to: clears ? nil : restriction(cell, kind), of: subject.products.get(), on: dates)
    case .roomsLeft:
      try intake.setRoomsLeft(
        clears ? nil : sheet.conventions.integer(cell), of: subject.rooms.get(), on: dates)
    case .singleSupplement, .available:
      throw Fault(
        "This column cannot be read here. Move it to a rate sheet with a row for each room type.")
    }
  }

  func setSingle(supplement: Cell, perPerson: Cell, of subject: Subject, on dates: Dates) throws {
    if supplement.isDash || perPerson.isDash {
      return try intake.setPrice(nil, guests: 1, of: subject.products.get(), on: dates)
    }
    guard !perPerson.isEmpty else {
      throw Fault("A supplement needs a price_per_person to be added to.")
    }
    // A price per person that cannot be read has a fault of its own.
    guard let share = try? amount(perPerson, of: subject) else { return }
    try intake.setSingle(
      supplement: amount(supplement, of: subject), perPerson: share, of: subject.products.get(),
      on: dates)
  }

  @inline(__always)
  func restriction(_ cell: Cell, _ kind: Field.Kind) throws -> Int64 {
    if kind == .length { return try sheet.conventions.integer(cell) }
    if kind == .lengths { return try cell.stayLengths().stored }
    guard let flag = cell.flag else { throw Cell.notFlag }
    return flag ? 1 : 0
  }

  @inline(__always)
  private func amount(_ cell: Cell, of subject: Subject) throws -> Price {
    try sheet.amount(cell, in: subject.currency)
  }

  private func changePrices(by cell: Cell, of subject: Subject, on dates: Dates) throws {
    let change = try sheet.conventions.priceChange(cell, in: subject.currency)
    try sheet.checkDollar(in: cell, against: subject.currency)
    try intake.changePrices(by: change, of: subject.products.get(), on: dates)
  }
}
