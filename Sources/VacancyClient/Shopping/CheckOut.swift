/// One of the 30 days on which a stay from some check-in might end.
public struct CheckOut: Hashable, Sendable, Decodable {
  /// The cheapest product for the stay.
  public struct Cheapest: Hashable, Sendable, Decodable {
    public let room: String
    public let plan: String
    public let total: Amount
  }

  public let date: Day
  public let nights: Int
  public let offer: Cheapest?
  /// With no offer, what stands in the way of the product that comes nearest.
  public let reasons: [Reason]
}

extension PropertyClient {
  /// The total of each stay from `checkIn`, or why there is none. It is never stale.
  public func checkOuts(from checkIn: Day, options: ShoppingOptions = ShoppingOptions()) async throws -> [CheckOut] {
    struct Answer: Decodable {
      let checkOuts: [CheckOut]
    }
    let query = options.query + ["check_in": checkIn.description]
    let answer: Answer = try await api.send("GET", path("check-outs"), query: query)
    return answer.checkOuts
  }
}
