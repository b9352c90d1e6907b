import VacancyDomain

/// The body of `POST …/groups`.
package enum GroupRequest {
  private static let keys = [
    "name", "from", "to", "rooms", "terms_of", "promo_code", "release_on", "release_days",
  ]

  package static func read(_ body: [UInt8], at property: Property) throws -> Group {
    try JSONNode.read(body, as: .strict) { group($0, at: property) }
  }

  private static func group(_ node: JSONNode, at property: Property) -> Group? {
    guard let request = node.object(keys) else { return nil }
    let name = request.required("name").flatMap { words($0, limit: 200) }
    let nights = nights(of: request)
    let rooms = request.required("rooms").flatMap { keptRooms($0, at: property) }
    let model = request.required("terms_of")?.code(among: property.plans.map(\.code))
    let promoCode = request["promo_code"].flatMap { words($0, limit: 64) }
    let releaseOn = request["release_on"]?.day()
    let releaseDays = request["release_days"]?.integer(0...PropertyFile.maxDays)
    guard let name, let nights, let rooms, let model = model.flatMap(property.planIndex) else {
      return nil
    }
    var group = Group(name: name, nights: nights, rooms: rooms, model: model)
    group.promoCode = promoCode
    group.releaseOn = releaseOn
    group.releaseDays = releaseDays
    return group
  }

  private static func words(_ node: JSONNode, limit: Int) -> String? {
    guard let text = node.text(limit: limit) else { return nil }
    if text.trimmed.isEmpty { node.fault("must not be empty.") }
    return String(text.trimmed)
  }

  private static func nights(of request: JSONObject) -> ClosedRange<Day>? {
    let from = request.required("from")?.day()
    let to = request.required("to")?.day()
    guard let from, let to else { return nil }
    guard (0..<Limits.horizonDays).contains(to - from) else {
      let limit = Limits.horizonDays
      let fault: Message = "must not be before from, and make at most \(limit) nights."
      request.node.fault(fault, in: "to")
      return nil
    }
    return from...to
  }

  private static func keptRooms(_ node: JSONNode, at property: Property) -> [Group.Rooms]? {
    var seen: Set<Int> = []
    return node.items(1...Limits.roomTypes)?.compactMap { item in
      guard let entry = item.object(["room", "count", "price"]) else { return nil }
      let code = entry.required("room")?.code(among: property.rooms.map(\.code))
      let count = entry.required("count")?.integer(1...Limits.count)
      let price = entry.required("price")?.price(in: property.currency, from: 1)
      guard let room = code.flatMap(property.roomIndex), let count, let price else { return nil }
      if !seen.insert(room).inserted { item.fault("is listed twice.", in: "room") }
      return Group.Rooms(room: room, count: count, price: price)
    }
  }
}
