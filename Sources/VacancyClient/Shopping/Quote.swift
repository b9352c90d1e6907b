/// All that a property can offer for a stay.
public struct Quote: Hashable, Sendable, Decodable {
  /// A product that cannot be booked.
  public struct Unavailable: Hashable, Sendable, Decodable {
    /// The room type's code.
    public let room: String
    /// The rate plan's code.
    public let plan: String
    /// Everything that stands in its way.
    public let reasons: [Reason]
  }

  /// A stay near the one asked for, with its cheapest offer.
  public struct Alternative: Hashable, Sendable, Decodable {
    /// The day of arrival.
    public let checkIn: Day
    /// The day of departure.
    public let checkOut: Day
    /// The length of the stay.
    public let nights: Int
    /// The room type's code.
    public let room: String
    /// The rate plan's code.
    public let plan: String
    /// The whole price, with fees and taxes.
    public let total: Amount
  }

  /// The ISO 4217 code of every amount.
  public let currency: String
  /// The day of arrival.
  public let checkIn: Day
  /// The day of departure.
  public let checkOut: Day
  /// The state of the property's data that this was worked out from.
  public let revision: Int
  /// What can be booked, cheapest first.
  public let offers: [Offer]
  /// The other products, each with its reasons.
  public let unavailable: [Unavailable]
  /// Stays on nearby dates, if there is no offer.
  public let alternatives: [Alternative]
}

extension PropertyClient {
  /// The offers for a stay, as of this moment.
  public func quote(_ stay: Stay, options: ShoppingOptions = ShoppingOptions()) async throws
    -> Quote
  {
    try await api.send("GET", path("quote"), query: options.query + stay.query)
  }

  /// The offers for a stay, each priced with `extras`.
  ///
  /// A product that cannot have them is among the `unavailable`.
  public func quote(
    _ stay: Stay, extras: [ChosenExtra], options: ShoppingOptions = ShoppingOptions()
  ) async throws -> Quote {
    let list = extras.map { extra in "\(extra.code):\(extra.count)" }.joined(separator: ",")
    let query = options.query + stay.query + ["extras": extras.isEmpty ? nil : list]
    return try await api.send("GET", path("quote"), query: query)
  }
}
