import Sheets
import VacancyDomain

extension OpenTravelReader {
  /// Reads a `RateAmountMessage`.
  func readRates(_ message: Element, of property: NamedProperty, as mode: Notification.Mode) throws
  {
    try message.expect(
      ["LocatorID", "RPH"], children: ["StatusApplicationControl", "Rates", "UniqueID"])
    let control = try Control(of: message)
    let target = try intake.products(room: control.room, plan: control.plan, of: property)
    if let unit = control.unit {
      intake.warn(
        "single_room", "The prices of the room '\(unit.excerpt)' are set on all of its type.")
    }
    let lists = message.all("Rates")
    let rates = lists.flatMap { $0.all("Rate") }
    if mode != .delta {
      // What is replaced is what the control names or, if it has no dates, what each rate does.
      let goesByRates = control.element["Start"] == nil && !rates.isEmpty
      for span in goesByRates ? rates : [control.element] {
        try clearPrices(of: target, on: span.dates(within: control.element))
      }
    }
    if mode == .remove {
      guard let priced = rates.first(where: { !$0.children.isEmpty })
      else { return }
      throw Fault(
        "With NotifType Remove, a Rate can hold no amounts. Remove them.", line: priced.tag.line)
    }
    for list in lists {
      try list.expect([], children: ["Rate"])
      for rate in list.all("Rate") {
        try rate.expect(
          Element.dateAttributes + ["CurrencyCode", "DecimalPlaces"] + Element.bookingOffsets,
          fixed: ["RateTimeUnit": ["Day"], "UnitMultiplier": ["1"], "NumberOfUnits": ["1"]],
          children: ["BaseByGuestAmts", "AdditionalGuestAmounts", "RateDescription"])
        let dates = try rate.dates(within: control.element)
        try intake.addition { try readAmounts(of: rate, for: target, on: dates) }
        try readSupplements(of: rate, for: target, on: dates)
        try readBookingOffsets(of: rate, for: target, on: dates)
      }
    }
  }

  private func clearPrices(of target: ProductTarget, on dates: Dates) throws {
    let rooms = target.products.map { target.property.settings.rooms[$0.room] }
    let maxGuests = rooms.map(\.maxGuests).max() ?? 1
    try intake.addition {
      for guests in 1...maxGuests {
        try intake.setPrice(nil, guests: guests, of: target, on: dates)
      }
    }
  }

  private func readAmounts(of rate: Element, for target: ProductTarget, on dates: Dates) throws {
    for list in rate.all("BaseByGuestAmts") {
      try list.expect([], children: ["BaseByGuestAmt"])
      for amount in list.all("BaseByGuestAmt") {
        // Age code 10 is an adult, and type 25 a price for the room.
        try amount.expect(
          ["AmountBeforeTax", "AmountAfterTax", "CurrencyCode", "DecimalPlaces", "NumberOfGuests"],
          fixed: ["AgeQualifyingCode": ["10"], "Type": ["25"]])
        let price = try price(amount, of: rate, at: target.property.settings)
        try intake.setPrice(
          price, guests: amount.number("NumberOfGuests").map(Int.init), of: target, on: dates)
      }
    }
  }

  /// `plain` is an attribute that gives the amount without saying how it stands to tax.
  func price(_ amount: Element, of rate: Element, at property: Property, or plain: String? = nil)
    throws -> Price
  {
    let currency = property.currency
    for element in [rate, amount] {
      guard let stated = element["CurrencyCode"], stated.uppercased() != currency.code else {
        continue
      }
      throw element.fault("The property sells in \(currency.code).", in: "CurrencyCode")
    }
    let taxes = property.charges.filter { $0.terms.kind == .tax }
    let includesTax = taxes.contains { $0.terms.isIncluded }
    let isAfterTax = includesTax || (taxes.isEmpty && amount["AmountBeforeTax"] == nil)
    var name = isAfterTax ? "AmountAfterTax" : "AmountBeforeTax"
    if let plain, amount[name] == nil { name = plain }
    let stated = try amount.value(name, ExactDecimal.init, expected: "an amount such as 120.50")
    guard var decimal = stated else {
      if taxes.isEmpty { throw amount.fault("\(name) is required.", in: name) }
      let reason: Message = includesTax ? "prices here include tax" : "tax is added here"
      throw amount.fault("\(name) is required, since \(reason).", in: name)
    }
    // With DecimalPlaces, an amount that has no point of its own is in that unit.
    let stating = amount["DecimalPlaces"] == nil ? rate : amount
    if let places = try stating.number("DecimalPlaces"), amount[name]?.contains(".") == false {
      guard places <= 8 else {
        throw stating.fault("Write a number from 0 to 8.", in: "DecimalPlaces")
      }
      decimal = ExactDecimal(units: decimal.units, decimals: Int(places))
    }
    return try intake.amount(decimal, in: currency)
  }
}
