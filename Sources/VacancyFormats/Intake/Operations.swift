import Sheets
import VacancyDomain

/// A step whose outcome depends on what a cell already holds, and which therefore waits until the
/// import is applied.
package struct Operation {
  package enum Kind {
    /// With no field, every price is adjusted.
    case adjust(Field?, by: CheckedChange)
    /// The stored value must be this one. Only a label is given as text.
    case expect(Field, CellValue)
  }

  package let kind: Kind
  /// Where it was written, for a refusal.
  package let file: String
  package let line: Int?
}

extension Intake {

  /// Changes every price that these nights have, as earlier rows left them.
  func changePrices(by change: ValueChange, of target: ProductTarget, on dates: Dates) throws {
    try requireOwnPrices(target)
    let property = target.property
    let adjustment = try adjustment(change, of: .price, in: property.settings.currency)
    for product in target.products {
      try stage(.adjust(nil, by: adjustment), slot: product.index, of: property, on: dates)
    }
    let products = target.products.map {
      property.settings.series(of: $0).name(in: property.code.key)
    }
    let statement = "\(products) \(dates.first) \(dates.last) \(dates.weekdays.rawValue) \(change)"
    stage.notePriceChange(statement, inFile: files.count - 1)
  }

  func requireOwnPrices(_ target: ProductTarget) throws {
    guard let derived = target.products.first(where: { $0.parent != nil }) else { return }
    throw Self.noOwnPrices(derived, of: target.property.settings)
  }

  func adjustment(_ change: ValueChange, of kind: Field.Kind, in currency: Currency) throws
    -> CheckedChange
  {
    switch change {
    case .percent(let percent):
      return try CheckedChange(percent: percent)
    case .amount(let amount) where kind == .price:
      return .units(try self.amount(amount, in: currency))
    case .amount(let amount):
      let (units, isExact) = amount.scaled(toDecimals: 0)
      guard isExact, let units = Int32(exactly: units) else {
        throw Fault("The change must be a whole number.")
      }
      return .units(Int64(units))
    }
  }

  func stage(_ kind: Operation.Kind, slot: Int, of property: NamedProperty, on dates: Dates) throws
  {
    operationCount += 1
    guard operationCount <= Operation.maxCount else {
      throw Fault.final(
        "The import is over the limit of 2 million changes by a percent or an amount. Split it.")
    }
    try count(nights: dates.count)
    property.operations.append(Operation(kind: kind, file: fileName, line: line))
    let index = Int64(property.operations.count - 1)
    property.add(index, field: StagedField.operation, slot: slot, on: dates)
  }
}

extension Operation {
  /// They are all held in memory.
  fileprivate static let maxCount = 2_000_000
}
