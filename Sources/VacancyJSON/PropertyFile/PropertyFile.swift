import Foundation
import VacancyDomain

/// A property's settings as JSON: the file that admins write, and the form in which settings are stored.
package enum PropertyFile {
  /// The longest that a setting counted in days or nights can be.
  static let maxDays = 3660

  /// Reads and checks a file. `zone` finds a time zone by its name. Throws `JSONRefusal` with every fault.
  package static func read(
    _ bytes: some Collection<UInt8>, as dialect: JSONNode.Dialect = .lenient, zone: (String) throws -> ZoneRules?
  ) throws -> Property {
    try JSONNode.read(bytes, as: dialect) { try property($0, zone: zone) }
  }

  package static func property(_ node: JSONNode, zone findZone: (String) throws -> ZoneRules?) throws -> Property? {
    let keys = [
      "code", "name", "time_zone", "currency", "check_in_time", "same_day_until", "horizon_days", "min_nights",
      "max_nights", "infant_max_age", "hold_seconds", "public_booking", "checkout_url", "rooms", "plans", "promotions",
      "charges",
    ]
    guard let file = node.object(keys) else { return nil }
    let code = file.required("code")?.code()
    let name = file["name"]?.text()
    var zone: ZoneRules?
    if let member = file.required("time_zone"), let name = member.text() {
      zone = try findZone(name) ?? member.refuse(expected: "the name of an IANA time zone, such as Europe/Lisbon")
    }
    let currency = file.required("currency")?.parsed(Currency.init, expected: "an ISO 4217 code, such as EUR")
    let policy = policy(file)

    // With no currency to go by, amounts are checked against the one with the most decimals.
    guard let money = currency ?? Currency("CLF") else { return nil }
    let rooms = coded(file.required("rooms"), 1...Limits.roomTypes, keys: roomKeys, read: room)
    let roomCodes = rooms.map(\.value.code)
    let plans = PlanReader(currency: money, rooms: rooms).plans(file.required("plans"))
    let extras = ExtrasReader(currency: money, rooms: roomCodes, plans: plans.map(\.code))
    let promotions = coded(file["promotions"], 0...Limits.promotions, keys: ExtrasReader.promotionKeys) {
      extras.promotion($0, $1)
    }
    let charges = extras.charges(file["charges"])

    guard node.faultCount == 0, let code, let zone else { return nil }
    return Property(
      code: code, name: name ?? code.text, zone: zone, currency: money, policy: policy, rooms: rooms.map(\.value),
      plans: plans, promotions: promotions.map(\.value), charges: charges)
  }

  private static func policy(_ file: JSONObject) -> Property.Policy {
    var policy = Property.Policy()
    policy.checkInTime = file["check_in_time"]?.time(upTo: LocalTime(minutes: 24 * 60)) ?? policy.checkInTime
    policy.sameDayUntil = file["same_day_until"]?.time(upTo: LocalTime(minutes: 30 * 60)) ?? policy.sameDayUntil
    policy.horizonDays = file["horizon_days"]?.integer(1...Limits.horizonDays) ?? policy.horizonDays
    let lengths = conditions(file)
    (policy.minNights, policy.maxNights) = (lengths.minNights, lengths.maxNights)
    policy.infantMaxAge = file["infant_max_age"]?.integer(Limits.childAges)
    policy.holdSeconds = file["hold_seconds"]?.integer(1...86_400) ?? policy.holdSeconds
    policy.publicBooking = file["public_booking"]?.choice(Property.PublicBooking.self) ?? policy.publicBooking
    policy.checkoutURL = file["checkout_url"].flatMap { address($0, mayBePath: false) }
    return policy
  }

  private static let roomKeys = [
    "code", "name", "description", "image_url", "count", "max_guests", "max_adults", "standard_guests",
  ]

  private static func room(_ entry: JSONObject, _ code: Code) -> RoomType {
    let stated = entry["max_guests"]?.integer(1...Limits.guestsInRoom)
    var room = RoomType(
      code: code, count: entry.required("count")?.integer(0...Limits.count) ?? 0, maxGuests: stated ?? 2)
    let guests = 1...(stated == nil && entry["max_guests"] != nil ? Limits.guestsInRoom : room.maxGuests)
    room.name = entry["name"]?.text() ?? room.name
    room.description = entry["description"]?.text(limit: 4000)
    room.imageURL = entry["image_url"].flatMap { address($0, mayBePath: true) }
    room.maxAdults = entry["max_adults"]?.integer(guests) ?? room.maxAdults
    room.standardGuests = entry["standard_guests"]?.integer(guests) ?? room.standardGuests
    return room
  }

  /// Pages show these and post to them, so no other scheme is let in.
  private static func address(_ node: JSONNode, mayBePath: Bool) -> String? {
    guard let text = node.text(limit: 2000) else { return nil }
    let parts = URLComponents(string: text)
    let isWeb = ["http", "https"].contains(parts?.scheme?.lowercased()) && parts?.host?.isEmpty == false
    return isWeb || mayBePath && text.hasPrefix("/") ? text : node.refuse(expected: "an http:// or https:// address")
  }

  /// The bounds on length and advance among an object's members.
  static func conditions(_ entry: JSONObject) -> StayConditions {
    var conditions = StayConditions()
    conditions.minNights = entry["min_nights"]?.integer(Stay.allowedNights) ?? conditions.minNights
    conditions.maxNights = entry["max_nights"]?.integer(conditions.minNights...Stay.maxNights) ?? conditions.maxNights
    conditions.minAdvanceDays = entry["min_advance_days"]?.integer(0...maxDays) ?? conditions.minAdvanceDays
    conditions.maxAdvanceDays =
      entry["max_advance_days"]?.integer(conditions.minAdvanceDays...maxDays) ?? conditions.maxAdvanceDays
    return conditions
  }

  /// A list of objects that each have a code of their own.
  static func coded<Value>(
    _ list: JSONNode?, _ allowed: ClosedRange<Int>, keys: [String], read: (JSONObject, Code) -> Value?
  ) -> [(entry: JSONObject, value: Value)] {
    var seen: Set<Code> = []
    return (list?.items(allowed) ?? []).compactMap { item in
      guard let entry = item.object(keys), let code = entry.required("code")?.code() else { return nil }
      let isNew = seen.insert(code).inserted
      if !isNew { item.fault("'\(code)' is used twice. Give each its own code, in any letter case.", in: "code") }
      return read(entry, code).flatMap { isNew ? (entry, $0) : nil }
    }
  }

  /// A list of codes from among those known, in the order of those.
  static func codes(_ list: JSONNode?, among known: [Code]) -> [Code]? {
    guard let named = list?.items(1...Limits.products)?.compactMap({ $0.code(among: known) }) else { return nil }
    return known.filter(named.contains)
  }
}
