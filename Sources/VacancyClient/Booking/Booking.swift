import Foundation

/// A hold or a booking, with the prices and terms that it was made with.
public struct Booking: Hashable, Sendable, Decodable, Identifiable {
  /// Where it is in its life.
  public enum Status {}

  /// One of its rooms.
  public struct Room: Hashable, Sendable, Decodable {
    public let room: String
    /// Nil for some bookings that came from another system.
    public let plan: String?
    public let adults: Int
    public let childAges: [Int]
    /// How many such rooms. It is 1, except in a booking from another system.
    public let count: Int
    /// The booking's own dates, except in a booking from another system.
    public let checkIn: Day
    public let checkOut: Day
    public let nights: [Offer.Night]
    public let promotions: [Offer.Promotion]
    public let charges: [Offer.Charge]
    public let roomTotal: Amount
    public let roomAndFees: Amount
    public let total: Amount
    public let dueNow: Amount
    public let dueAtProperty: Amount
    public let cancellation: [Offer.CancellationStep]
  }

  /// A status, and when it was reached.
  public struct Event: Hashable, Sendable, Decodable {
    public let status: Code<Status>
    public let at: Date
  }

  public let id: String
  /// Short enough to read out.
  public let reference: String
  /// The key to this booking alone. Only the answer that creates it has one, so keep it.
  public let token: String?
  public let revision: Int
  public let status: Code<Status>
  /// When a hold runs out.
  public let expiresAt: Date?
  public let checkIn: Day
  public let checkOut: Day
  public let guest: Guest?
  public let rooms: [Room]
  public let currency: String
  public let total: Amount
  /// What cancelling it cost.
  public let penalty: Amount?
  /// A penalty that had started before a change, and that cancelling cannot go below.
  public let minimumPenalty: Amount?
  public let history: [Event]
}

extension Code<Booking.Status> {
  public static let held = Self(rawValue: "held")
  public static let confirmed = Self(rawValue: "confirmed")
  public static let checkedIn = Self(rawValue: "checked_in")
  public static let checkedOut = Self(rawValue: "checked_out")
  public static let expired = Self(rawValue: "expired")
  public static let cancelled = Self(rawValue: "cancelled")
  public static let noShow = Self(rawValue: "no_show")
}

/// Who a booking is for. It needs a name by the time it is confirmed.
public struct Guest: Hashable, Sendable, Codable {
  public var name: String?
  public var email: String?
  public var phone: String?
  public var note: String?

  public init(name: String? = nil, email: String? = nil, phone: String? = nil, note: String? = nil) {
    self.name = name
    self.email = email
    self.phone = phone
    self.note = note
  }
}
