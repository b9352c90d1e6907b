/// Who has which unit over some nights.
public struct RoomPlan: Hashable, Sendable, Decodable {
  /// A unit with its stays and outages.
  public struct Row: Hashable, Sendable, Decodable {
    /// Its name, such as `101`.
    public let unit: String
    /// Its room type's code.
    public let room: String
    /// Whether it has been cleaned since its last check-out.
    public let clean: Bool
    /// When it is out of order.
    public let outages: [Outage]
    /// Who has it.
    public let stays: [Entry]
  }

  /// Nights in one unit. What a calendar's block lacks is nil.
  public struct Entry: Hashable, Sendable, Decodable {
    /// Its booking.
    public let booking: Booking.ID?
    /// Which of the booking's rooms it is.
    public let roomId: Booking.Room.ID?
    /// The code of the room type that was sold.
    public let room: String
    /// The first night.
    public let checkIn: Day
    /// The day after the last night.
    public let checkOut: Day
    /// How many nights the unit stays empty after it.
    public let turnoverNights: Int
    /// Whether the plan may not move it.
    public let fixed: Bool
    /// The booking's reference.
    public let reference: String?
    /// The guest's name.
    public let guest: String?
    /// The booking's status.
    public let status: Code<Booking.Status>?
    /// How many adults stay.
    public let adults: Int?
    /// The children's ages.
    public let children: [Int]?
    /// The rate plan's code.
    public let plan: String?
    /// The balance of the whole booking.
    public let balance: Amount?
    /// The ISO 4217 code of the balance.
    public let currency: String?
    /// A block's calendar.
    public let feed: String?
    /// Among the `unplaced`: the least that would give it a unit.
    public let mend: Mend?
  }

  /// A way to give a stay a unit.
  public struct Mend: Hashable, Sendable, Decodable {
    /// Which way it is.
    public let kind: Code<Mend>
    /// What to do, in English.
    public let message: String
    /// With `free`: whose room to free.
    public let booking: Booking.ID?
    /// With `free`: which of that booking's rooms.
    public let roomId: Booking.Room.ID?
    /// With `move`: the night to change on.
    public let from: Day?
    /// With `move`: the last is the unit to change to.
    public let units: [String]?
    /// With `upgrade`: the room type's code.
    public let room: String?
  }

  /// The first night.
  public let from: Day
  /// The last night.
  public let to: Day
  /// The date at the property.
  public let today: Day
  /// False if a write came in while it was being arranged.
  public let current: Bool
  /// A row for each unit.
  public let units: [Row]
  /// The stays that have no unit.
  public let unplaced: [Entry]
}

extension Code<RoomPlan.Mend> {
  /// Let the plan move another stay that is fixed.
  public static let free = Self(rawValue: "free")
  /// Have the guest change units once.
  public static let move = Self(rawValue: "move")
  /// Give the guest another room type.
  public static let upgrade = Self(rawValue: "upgrade")
  /// Nothing would. It is not `none`, which an optional would take for nil.
  public static let impossible = Self(rawValue: "none")
}

extension PropertyClient {
  /// For the front desk: the room plan of up to 92 nights.
  public func roomPlan(_ nights: ClosedRange<Day>) async throws -> RoomPlan {
    try await api.withoutLanguage.send("GET", path("room-plan"), query: nights.query)
  }
}
