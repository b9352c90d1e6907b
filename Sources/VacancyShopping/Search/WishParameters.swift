import VacancyDomain

extension Wishes {
  static let roomNames = ["amenities", "min_bedrooms"]
  static let names = ["each", "near", "within_km", "listed"] + roomNames

  /// Reads all of those that are given.
  init(_ parameters: Parameters) throws(ParameterError) {
    self.init()
    each = try parameters.choice("each", Each.self) ?? .property
    vicinity = try parameters.vicinity()
    onlyListed = try parameters.flag("listed") ?? false
    minBedrooms = try parameters.integer("min_bedrooms", 0...Limits.guestsInRoom) ?? 0
    let wanted = try parameters.list(
      "amenities", maxCount: Limits.amenities, { Amenity(rawValue: $0.lowercased()) },
      expected: "of these codes: \(Amenity.allCases.map(\.rawValue).joined(separator: " "))")
    amenities = Amenities(wanted ?? [])
  }
}

extension Parameters {
  /// `max_total`, in minor units.
  func maxTotal(in currency: Currency?) throws(ParameterError) -> Money? {
    guard has("max_total") else { return nil }
    guard let currency else { throw ParameterError("currency", "is required with max_total.") }
    func minorUnits(_ text: String) -> Money? {
      guard let amount = ExactDecimal(text), amount.units >= 0 else { return nil }
      let (units, isExact) = amount.scaled(toDecimals: currency.digits)
      return isExact ? units : nil
    }
    return try value(
      "max_total", minorUnits,
      expected: "an amount of \(currency.code), with up to \(currency.digits) decimals")
  }

  fileprivate func vicinity() throws(ParameterError) -> Vicinity? {
    let radius = try value("within_km", Self.kilometres, expected: "a number from 0 up, such as 25")
    let centre = try value(
      "near", Self.location, expected: "a latitude and a longitude, such as 38.71,-9.14")
    guard let centre else {
      if radius != nil { throw ParameterError("near", "is required to limit the distance.") }
      return nil
    }
    return Vicinity(of: centre, withinKM: radius)
  }

  private static func kilometres(_ text: String) -> Double? {
    guard let number = Double(text), number.isFinite, number >= 0 else { return nil }
    return number
  }

  /// Maps copy a place with a space after its comma.
  private static func location(_ text: String) -> Location? {
    let parts = text.split(separator: ",", omittingEmptySubsequences: false)
    guard parts.count == 2 else { return nil }
    guard let latitude = Double(parts[0].trimmingPrefix(" ")), abs(latitude) <= 90,
      let longitude = Double(parts[1].trimmingPrefix(" ")), abs(longitude) <= 180
    else { return nil }
    return Location(
      latitude: Int((latitude * 1e6).rounded()), longitude: Int((longitude * 1e6).rounded()))
  }
}
