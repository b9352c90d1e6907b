/// Rooms of one type that are kept for one rate plan.
public struct Allotment: Hashable, Sendable, Decodable {
  /// One of its nights.
  public struct Night: Hashable, Sendable, Decodable {
    /// The night.
    public let date: Day
    /// How many rooms were set aside.
    public let allotment: Int
    /// How many are booked or held.
    public let pickedUp: Int
    /// How many are still kept: none once it is released.
    public let left: Int
    /// When what is left goes back on sale, if ever.
    public let releaseOn: Day?
    /// Whether that has happened.
    public let released: Bool
  }

  /// The rate plan's code.
  public let plan: String
  /// The rate plan's name.
  public let name: String
  /// The room type's code.
  public let room: String
  /// Its nights.
  public let nights: [Night]
}

extension PropertyClient {
  /// For the front desk: the allotments and their pick-up, by default from today on.
  public func allotments(from: Day? = nil, to: Day? = nil, plan: String? = nil) async throws
    -> [Allotment]
  {
    let query = ["from": from?.description, "to": to?.description, "plan": plan]
    let list: Allotments = try await api.withoutLanguage.send(
      "GET", path("allotments"), query: query)
    return list.allotments
  }
}

private struct Allotments: Decodable {
  let allotments: [Allotment]
}
