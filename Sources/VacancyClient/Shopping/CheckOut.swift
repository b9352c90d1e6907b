/// One of the 30 days on which a stay from some check-in might end.
public struct CheckOut: Hashable, Sendable, Decodable {
  /// A product and its total.
  ///
  /// As a check-out's `offer` for several parties, it has the first's product and the sum.
  public struct Cheapest: Hashable, Sendable, Decodable {
    /// The room type's code.
    public let room: String
    /// The rate plan's code.
    public let plan: String
    /// The whole price, with fees and taxes.
    public let total: Amount
  }

  /// The day of departure.
  public let date: Day
  /// The length of the stay.
  public let nights: Int
  /// The cheapest product, if the stay can be booked.
  public let offer: Cheapest?
  /// With no offer, what stands in the way of the product that comes nearest.
  public let reasons: [Reason]
}

extension PropertyClient {
  /// The total of each stay from `checkIn`, or why there is none. It is never stale.
  public func checkOuts(from checkIn: Day, options: ShoppingOptions = ShoppingOptions())
    async throws -> [CheckOut]
  {
    struct Answer: Decodable {
      let checkOuts: [CheckOut]
    }
    let query = options.query + ["check_in": checkIn.description]
    let answer: Answer = try await api.send("GET", path("check-outs"), query: query)
    return answer.checkOuts
  }
}
