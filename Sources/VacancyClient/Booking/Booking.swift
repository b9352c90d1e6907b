import Foundation

/// A hold or a booking, with the prices and terms that it was made with.
public struct Booking: Hashable, Sendable, Decodable, Identifiable {
  /// Where it is in its life.
  public enum Status {}

  /// One of its rooms.
  public struct Room: Hashable, Sendable, Decodable, Identifiable {
    /// Which of the booking's rooms it is. It outlasts changes.
    public let id: Int
    /// The room type's code.
    public let room: String
    /// The rate plan's code. Nil for some bookings that came from another system.
    public let plan: String?
    /// How many adults stay in it.
    public let adults: Int
    /// The ages of the children who stay in it.
    public let childAges: [Int]
    /// How many such rooms. It is 1, except in a booking from another system.
    public let count: Int
    /// The room's own arrival.
    ///
    /// The front desk or another system can make it later than the booking's.
    public let checkIn: Day
    /// The room's own departure, which can be earlier than the booking's.
    public let checkOut: Day
    /// Whether it carries on the room listed before it, after a change from some night on.
    public let continues: Bool?
    /// A let's address. The front desk is told, and others once the booking is confirmed.
    public let address: String?
    /// A let's exact place, told as its `address` is.
    public let location: Location?
    /// For the front desk: tonight's unit, or else the first or the last night's.
    public let unit: String?
    /// For the front desk: whether the room plan may not move it.
    public let unitFixed: Bool?
    /// For the front desk: each unit that it has, in turn.
    public let units: [UnitStay]?
    /// The extras that were chosen, if any. Their cost is among the `charges`.
    public let extras: [ChosenExtra]?
    /// Each night's price and discount.
    public let nights: [Offer.Night]
    /// The promotions that apply.
    public let promotions: [Offer.Promotion]
    /// The taxes and fees, with any extras that were chosen.
    public let charges: [Offer.Charge]
    /// The discounted nights.
    public let roomTotal: Amount
    /// The discounted nights with the fees, and without the taxes that are added.
    public let roomAndFees: Amount
    /// The whole price, with fees and taxes.
    public let total: Amount
    /// What is to be paid at booking.
    public let dueNow: Amount
    /// The instalments after booking, together. Nil unless the plan has payment terms.
    public let dueLater: Amount?
    /// Each instalment, earliest first. Nil unless the plan has payment terms.
    public let payments: [Offer.Payment]?
    /// What is left to pay at the property.
    public let dueAtProperty: Amount
    /// The steps of its cancellation terms, earliest first.
    public let cancellation: [Offer.CancellationStep]
  }

  /// The nights that a room spends in one unit.
  public struct UnitStay: Hashable, Sendable, Decodable {
    /// The unit.
    public let unit: String
    /// The first night.
    public let checkIn: Day
    /// The day after the last night.
    public let checkOut: Day
    /// Whether the room plan may not move it.
    public let fixed: Bool
  }

  /// The terms that the guest accepted.
  public struct AcceptedTerms: Hashable, Sendable, Decodable {
    /// The address of the property's terms at the time.
    public let termsUrl: String?
    /// The address of its privacy notice at the time.
    public let privacyUrl: String?
    /// When they accepted.
    public let at: Date
  }

  /// What another system knows a booking by.
  public struct Number: Hashable, Sendable, Decodable {
    /// The system, such as `bookingcom`.
    public let system: String
    /// The booking's number there.
    public let number: String
  }

  /// What the routes know it by.
  public let id: String
  /// A name for it that is short enough to read out.
  public let reference: String
  /// The key to this booking alone. Only the answer that creates it has one, so keep it.
  public let token: String?
  /// The property's revision at the booking's last change.
  public let revision: Int
  /// Its status now.
  public let status: Code<Status>
  /// When a hold runs out.
  public let expiresAt: Date?
  /// The day of arrival.
  public let checkIn: Day
  /// The day of departure, as booked.
  public let checkOut: Day
  /// The day on which the guest left, if that was before `checkOut`.
  public let leftOn: Day?
  /// The day on which it was cancelled.
  public let cancelledOn: Day?
  /// Where it came from: `direct`, or what the front desk or an import said.
  public let source: String?
  /// Who it is for, if that has been given and not erased.
  public let guest: Guest?
  /// The guest's language: the client's, when it was made, unless the front desk has changed it.
  public let lang: String?
  /// What the front desk has noted. Nobody else is told.
  public let staffNote: String?
  /// Its rooms. One that changed part-way is listed once for each part.
  public let rooms: [Room]
  /// The ISO 4217 code of every amount.
  public let currency: String
  /// The sum of its rooms' totals.
  public let total: Amount
  /// False where another system gave no total.
  public let priced: Bool
  /// What cancelling it, or not arriving, has cost.
  public let penalty: Amount?
  /// A penalty that had started before a change, and that cancelling cannot go below.
  public let minimumPenalty: Amount?
  /// The larger of `total` and `minimumPenalty`. Once it has fallen through, its `penalty` or zero.
  ///
  /// The `items` are added to that.
  public let owed: Amount?
  /// The sum of the `transactions`.
  public let paid: Amount
  /// What is `owed` less what is `paid`. Below zero, the guest has money to get back.
  public let balance: Amount
  /// What must have been paid by today, and has not.
  public let due: Amount
  /// The payments and refunds.
  public let transactions: [Transaction]
  /// Refunds that Stripe has yet to accept. They are not in `paid`.
  public let pendingRefunds: [Transaction]
  /// What was sold beside the rooms, and allowances.
  public let items: [Item]
  /// The mails to its guest, oldest first.
  public let mails: [Mail]
  /// What the guest accepted, if that was recorded.
  public let acceptedTerms: AcceptedTerms?
  /// For the front desk: whether it has a penalty to replace.
  public let hasPenalty: Bool?
  /// What cancelling would have cost when this was read. Nil if it can no longer be cancelled.
  public let cancellationFee: Amount?
  /// The reasons that the front desk had to overrule.
  public let forced: [Code<Reason>]?
  /// What this caller may do with it now.
  public let actions: [Code<Action>]
  /// What other systems know it by. Only the front desk is told.
  public let numbers: [Number]?
  /// For the front desk: where another system disagrees with it. Its next write clears them.
  public let conflicts: [String]?
  /// What has happened to it, oldest first.
  public let history: [Event]
}

extension Code<Booking.Status> {
  /// Its rooms are kept until `expiresAt`.
  public static let held = Self(rawValue: "held")
  /// It is booked.
  public static let confirmed = Self(rawValue: "confirmed")
  /// The guest has arrived.
  public static let checkedIn = Self(rawValue: "checked_in")
  /// The guest has left.
  public static let checkedOut = Self(rawValue: "checked_out")
  /// The hold ran out.
  public static let expired = Self(rawValue: "expired")
  /// It was cancelled, for its `penalty`.
  public static let cancelled = Self(rawValue: "cancelled")
  /// The guest never came.
  public static let noShow = Self(rawValue: "no_show")
  /// The import that brought it was undone. Only a list with `changedSince` gives it.
  public static let removed = Self(rawValue: "removed")
}
