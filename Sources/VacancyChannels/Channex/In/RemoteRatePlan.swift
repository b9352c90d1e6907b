/// How Channex sells one of its rate plans. What it does not tell is `nil`, or empty.
struct RemoteRatePlan: Codable, Equatable, Sendable {
  var currency: String?
  var isPerPerson: Bool?
  /// The numbers of guests that it has a price for. A plan that sells by the room has only the
  /// largest.
  var occupancies: [Int] = []
  var roomTypeID: String?
}

/// One page of Channex's list of rate plans.
struct RatePlanPage: Decodable, Sendable {
  private struct Option: Codable {
    @Lenient var occupancy: Int?
  }

  private struct Attributes: Codable {
    @Lenient var currency: String?
    @Lenient var sellMode: String?
    @Lenient var options: [Option]?
  }

  private struct Link: Codable {
    struct Target: Codable {
      @Lenient var id: String?
    }

    @Lenient var data: Target?
  }

  private struct Relationships: Codable {
    @Lenient var roomType: Link?
  }

  private struct Item: Decodable {
    @Lenient var id: String?
    @Lenient var attributes: Attributes?
    @Lenient var relationships: Relationships?
  }

  private struct Meta: Codable {
    @Lenient var total: Int?
  }

  private let data: [Item]
  @Lenient private var meta: Meta?

  /// How many rate plans all the pages have.
  var total: Int? { meta?.total }

  /// By id, in lower case.
  var ratePlans: [String: RemoteRatePlan] {
    var found: [String: RemoteRatePlan] = [:]
    for item in data {
      guard let id = item.id, let attributes = item.attributes else { continue }
      let occupancies = (attributes.options ?? []).compactMap(\.occupancy).filter { $0 > 0 }
      found[id.lowercased()] = RemoteRatePlan(
        currency: attributes.currency?.uppercased(),
        isPerPerson: ["per_person": true, "per_room": false][attributes.sellMode ?? ""],
        occupancies: Set(occupancies).sorted(),
        roomTypeID: item.relationships?.roomType?.data?.id?.lowercased())
    }
    return found
  }
}
