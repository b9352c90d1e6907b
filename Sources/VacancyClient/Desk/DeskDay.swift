/// A day at the front desk.
public struct DeskDay: Hashable, Sendable, Decodable {
  /// A booking, or a stay that a calendar has blocked.
  public struct Entry: Hashable, Sendable, Decodable {
    /// The booking, unless it is a block.
    public let booking: Booking?
    /// The step that the booking is waiting for.
    public let step: Code<Booking.Action>?
    /// Whether the booking's last night has passed with no check-in.
    public let over: Bool?
    /// The block, unless it is a booking.
    public let block: Block?
  }

  /// A stay that is known only from a calendar.
  public struct Block: Hashable, Sendable, Decodable {
    /// The room type's code.
    public let room: String
    /// The calendar's name.
    public let feed: String
    /// The day of arrival.
    public let checkIn: Day
    /// The day of departure.
    public let checkOut: Day
    /// The units that it has.
    public let units: [String]
  }

  /// The guests of one night, counted for a meal.
  public struct Sitting: Hashable, Sendable, Decodable {
    /// The guests under each rate plan.
    public let plans: [Heads]
    /// The guests who have each extra.
    public let extras: [Heads]
    /// The guests of each booked room.
    public let guests: [Heads]
  }

  /// Some guests, and what they are counted by.
  public struct Heads: Hashable, Sendable, Decodable {
    /// Among `plans`: the rate plan's code, if they have one.
    public let plan: String?
    /// Among `extras`: the extra's code.
    public let code: String?
    /// Among `extras`: how many were chosen.
    public let count: Int?
    /// Among `guests`: their booking.
    public let booking: Booking.ID?
    /// Among `guests`: which of the booking's rooms.
    public let roomId: Booking.Room.ID?
    /// Among `guests`: their units.
    public let units: [String]?
    /// How many rooms they have.
    public let rooms: Int
    /// How many are adults.
    public let adults: Int
    /// How many are children.
    public let children: Int
  }

  /// A room to clean.
  public struct Cleaning: Hashable, Sendable, Decodable {
    /// Why it is to be cleaned.
    public enum Kind {}

    /// The room type's code.
    public let room: String
    /// The unit, if the room type has any.
    public let unit: String?
    /// Why it is to be cleaned.
    public let kind: Code<Kind>
    /// Whether guests move in.
    public let arrival: Bool
    /// Whether guests who leave have yet to check out.
    public let occupied: Bool
    /// Nil without a unit, on any day but today, and until a check-out.
    public let clean: Bool?
  }

  /// The day.
  public let date: Day
  /// The date at the property.
  public let today: Day
  /// Who arrives.
  public let arrivals: [Entry]
  /// Who leaves. Today's also have the guests whom nobody checked out.
  public let departures: [Entry]
  /// Who is in the house.
  public let inHouse: [Entry]
  /// The holds that carry a guest, and wait to be confirmed.
  public let requests: [Booking]
  /// What was confirmed or cancelled in the last 24 hours, the latest first.
  public let news: [Booking]
  /// The guests of the night before.
  public let morning: Sitting
  /// The guests of the day's own night.
  public let evening: Sitting
  /// The rooms to clean.
  public let cleaning: [Cleaning]
}

extension Code<DeskDay.Cleaning.Kind> {
  /// Its guests leave.
  public static let departure = Self(rawValue: "departure")
  /// Its guests stay on.
  public static let stayover = Self(rawValue: "stayover")
  /// Nobody slept in it.
  public static let vacant = Self(rawValue: "vacant")
}

extension PropertyClient {
  /// For the front desk: a day's arrivals, departures, meals and cleaning, by default today's.
  public func day(_ date: Day? = nil) async throws -> DeskDay {
    try await api.withoutLanguage.send("GET", path("day"), query: ["date": date?.description])
  }
}
