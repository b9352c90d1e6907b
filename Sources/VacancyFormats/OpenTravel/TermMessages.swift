import VacancyDomain

extension Element {
  static let bookingOffsets = ["MinAdvancedBookingOffset", "MaxAdvancedBookingOffset"]
}

/// Reads the parts of a message that belong to a plan's settings.
extension OpenTravelReader {
  /// Age code 10 is an adult, 8 a child and 7 an infant.
  private static let adultAgeCode = "10"

  func readSupplements(of rate: Element, for target: ProductTarget, on dates: Dates) throws {
    for list in rate.all("AdditionalGuestAmounts") {
      try list.expect([], children: ["AdditionalGuestAmount"])
      var adult: Price?
      var children: [(amount: Element, band: ChildBand)] = []
      for amount in list.all("AdditionalGuestAmount") {
        try amount.expect(
          [
            "Amount", "AmountBeforeTax", "AmountAfterTax", "CurrencyCode", "DecimalPlaces",
            "MinAge", "MaxAge",
          ],
          fixed: ["AgeQualifyingCode": ["7", "8", Self.adultAgeCode], "AgeTimeUnit": ["Year"]])
        let price = try price(amount, of: rate, at: target.property.settings, or: "Amount")
        guard price >= 0 else {
          throw amount.fault("A supplement cannot be below zero.", in: "Amount")
        }
        if try amount.required("AgeQualifyingCode") == Self.adultAgeCode {
          guard adult == nil else {
            throw amount.fault("Give one amount for every further adult.", in: "Amount")
          }
          if let age = ["MinAge", "MaxAge"].first(where: { amount[$0] != nil }) {
            throw amount.notUnderstood(age)
          }
          adult = price
        } else {
          let band = ChildBand(maxAge: try Self.maxAge(of: amount), cost: .price(price))
          children.append((amount, band))
        }
      }
      if adult != nil || !children.isEmpty { try intake.requireOwnPrices(target) }
      if let adult {
        try planTerms.add(.extraAdult(adult), of: target, on: dates, from: list, attribute: nil)
      }
      guard !children.isEmpty else { continue }
      try planTerms.add(
        .childPrices(Self.bands(children)), of: target, on: dates, from: list, attribute: nil)
    }
  }

  func readBookingOffsets(of element: Element, for target: ProductTarget, on dates: Dates) throws {
    let terms = [PlanTerm.minAdvance, PlanTerm.maxAdvance]
    for (attribute, term) in zip(Element.bookingOffsets, terms) {
      guard let days = try element.value(attribute, Self.days, expected: "whole days, as in P3D")
      else { continue }
      guard term(days) != .maxAdvance(0) else {
        throw element.fault(
          "To some senders this is no limit, and to others the same day only. Remove it.",
          in: attribute)
      }
      try planTerms.add(term(days), of: target, on: dates, from: element, attribute: attribute)
    }
  }

  /// With no age, a child is anyone who is not an adult. An infant's must be given.
  private static func maxAge(of amount: Element) throws -> Int {
    let oldest = Int64(Limits.childAges.upperBound)
    let isInfant = amount["AgeQualifyingCode"] == "7"
    let age =
      try isInfant ? amount.required("MaxAge", amount.number) : amount.number("MaxAge") ?? oldest
    guard age <= oldest else { throw amount.fault("A child is at most \(oldest).", in: "MaxAge") }
    return Int(age)
  }

  /// Youngest first. A band here starts where the one before it ends, so those of the message must
  /// too.
  private static func bands(_ children: [(amount: Element, band: ChildBand)]) throws -> [ChildBand]
  {
    let ordered = children.sorted { $0.band.maxAge < $1.band.maxAge }
    var nextAge = 0
    for (amount, band) in ordered {
      let minAge = try amount.number("MinAge").map(Int.init) ?? nextAge
      guard minAge == nextAge, band.maxAge >= nextAge else {
        throw amount.fault(
          "Children's ages must run on from 0, with no gap and no overlap.", in: "MinAge")
      }
      nextAge = band.maxAge + 1
    }
    return ordered.map(\.band)
  }

  /// Reads `P3D` and `PT72H`, and also `3D` and `3`, which senders use. Months and years have no
  /// fixed length.
  private static func days(in text: String) -> Int? {
    if let plain = Int(text.hasSuffix("D") ? text.dropLast() : text[...]) {
      return plain >= 0 ? plain : nil
    }
    let withoutMonths = text.hasPrefix("P0Y0M") ? "P" + text.dropFirst("P0Y0M".count) : text
    let datePart = withoutMonths.prefix { $0 != "T" }
    guard !datePart.contains("M"), let seconds = CalendarTime.seconds(inDuration: withoutMonths)
    else { return nil }
    let (days, rest) = seconds.quotientAndRemainder(dividingBy: CalendarTime.secondsInDay)
    return rest == 0 ? days : nil
  }
}
