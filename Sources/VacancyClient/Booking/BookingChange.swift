/// What to change in a booking. Whatever is nil stays as it is.
public struct BookingChange: Hashable, Sendable, Encodable {
  /// The new arrival.
  public var checkIn: Day?
  /// The new departure.
  public var checkOut: Day?
  let rooms: [RoomRequest]?
  let guest: Guest?
  let reprice: Bool
  let expectedTotal: Amount?

  /// The night from which the new rooms apply.
  ///
  /// For a booking that is checked in, it is today by default.
  public var from: Day?
  /// For the front desk: the reasons to overrule. Any other reason still refuses.
  public var force: [Code<Reason>]?
  /// For the front desk: a new reference.
  public var reference: String?
  /// For the front desk: a new source.
  public var source: String?
  /// For the front desk: a new room type or plan keeps the prices, promotions and charges.
  public var keepPrices: Bool?
  /// For the front desk: replaces `minimumPenalty`, or the `penalty` of one that fell through.
  public var penalty: Amount?
  /// For the front desk: a new note for staff. Empty text clears it.
  public var staffNote: String?
  /// For the front desk: the guest's language. Empty text clears it.
  public var lang: String?
  /// For the front desk: a unit for the booking as it is after the change. Both are made, or none.
  public var unit: UnitChoice?

  /// Nights that stay keep their price, unless `reprice` is set.
  public init(
    stay: Stay? = nil, rooms: [RoomRequest]? = nil, guest: Guest? = nil, reprice: Bool = false,
    expectedTotal: Amount? = nil
  ) {
    self.checkIn = stay?.checkIn
    self.checkOut = stay?.checkOut
    self.rooms = rooms
    self.guest = guest
    self.reprice = reprice
    self.expectedTotal = expectedTotal
  }
}
