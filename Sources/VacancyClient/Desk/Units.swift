/// A room with a number or a name of its own.
public struct RoomUnit: Hashable, Sendable, Decodable {
  /// Its name, such as `101`.
  public let unit: String
  /// Its room type's code.
  public let room: String
  /// Whether it has been cleaned since its last check-out.
  public let clean: Bool
}

/// Nights on which a unit is out of order.
public struct Outage: Hashable, Sendable, Decodable, Identifiable {
  /// What the routes know it by.
  public let id: Int
  /// The unit.
  public let unit: String
  /// The first night.
  public let from: Day
  /// The last night.
  public let to: Day
  /// Why, if that was said.
  public let reason: String?
}

/// The unit that a booked room is to have.
public struct UnitChoice: Hashable, Sendable, Encodable {
  private enum CodingKeys: CodingKey { case unit, roomId, from }

  let unit: String?
  let roomId: Booking.Room.ID?
  let from: Day?

  /// A `unit` of nil leaves the room to the plan again. With `from`, the guest moves that night.
  public init(_ unit: String?, room: Booking.Room.ID? = nil, from: Day? = nil) {
    self.unit = unit
    self.roomId = room
    self.from = from
  }

  /// Encodes no unit as null, and does not leave it out.
  public func encode(to encoder: any Encoder) throws {
    var members = encoder.container(keyedBy: CodingKeys.self)
    try members.encode(unit, forKey: .unit)
    try members.encodeIfPresent(roomId, forKey: .roomId)
    try members.encodeIfPresent(from, forKey: .from)
  }
}

// Each call needs a client with a `desk` or an `admin` key.

extension PropertyClient {
  /// Fixes a booked room in a unit. A fixed stay or an outage in the way is `unitTaken`.
  public func chooseUnit(_ id: Booking.ID, _ choice: UnitChoice) async throws -> Booking {
    try await api.send("POST", path("bookings", id, "unit"), query: writeQuery, body: choice)
  }

  /// Records that a unit has been cleaned, or that it has not.
  public func markClean(_ unit: String, _ isClean: Bool = true) async throws -> RoomUnit {
    try refuseDryRun()
    return try await api.withoutLanguage.send(
      "POST", path("units", unit, "clean"), body: ["clean": isClean])
  }

  /// Takes a unit off sale. It may `force` `soldOut` and `unitTaken`.
  public func addOutage(
    _ unit: String, nights: ClosedRange<Day>, reason: String? = nil, force: [Code<Reason>] = []
  ) async throws -> Outage {
    try refuseDryRun()
    let outage = NewOutage(
      unit: unit, from: nights.lowerBound, to: nights.upperBound, reason: reason,
      force: force.isEmpty ? nil : force)
    return try await api.withoutLanguage.send("POST", path("outages"), body: outage)
  }

  /// Puts a unit back on sale. Nights before today stay out of order.
  public func endOutage(_ id: Outage.ID) async throws {
    try refuseDryRun()
    try await api.withoutLanguage.call("DELETE", path("outages", String(id)))
  }
}

extension Code<Reason> {
  /// To `force` in an outage: a stay is fixed in the unit.
  public static let unitTaken = Self(rawValue: "unit_taken")
}

private struct NewOutage: Encodable {
  let unit: String
  let from: Day
  let to: Day
  let reason: String?
  let force: [Code<Reason>]?
}
