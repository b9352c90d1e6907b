/// What to book: all its rooms, or none.
public struct BookingRequest: Hashable, Sendable, Encodable {
  let checkIn: Day
  let checkOut: Day
  let rooms: [RoomRequest]
  let guest: Guest?
  let promoCode: String?
  let expectedTotal: Amount?
  let hold: Bool

  /// Whether the guest has accepted the property's terms and privacy notice.
  public var acceptTerms: Bool?
  /// For the front desk: the reasons to overrule. Any other reason still refuses.
  public var force: [Code<Reason>]?
  /// For the front desk: a reference of its own, in place of one that the server makes up.
  public var reference: String?
  /// For the front desk: where the booking came from, if not `direct`.
  public var source: String?
  /// For the front desk: a note that only staff read.
  public var staffNote: String?

  /// With `expectedTotal`, another price is refused as `priceChanged`.
  ///
  /// A caller without a key may only `hold`.
  public init(
    stay: Stay, rooms: [RoomRequest], guest: Guest? = nil, promoCode: String? = nil,
    expectedTotal: Amount? = nil,
    hold: Bool = false
  ) {
    self.init(
      checkIn: stay.checkIn, checkOut: stay.checkOut, rooms: rooms, guest: guest,
      promoCode: promoCode,
      expectedTotal: expectedTotal, hold: hold)
  }

  /// Takes any dates.
  ///
  /// The front desk can force `stayTooLong`, and book more nights than a `Stay` has.
  public init(
    checkIn: Day, checkOut: Day, rooms: [RoomRequest], guest: Guest? = nil,
    promoCode: String? = nil,
    expectedTotal: Amount? = nil, hold: Bool = false
  ) {
    self.checkIn = checkIn
    self.checkOut = checkOut
    self.rooms = rooms
    self.guest = guest
    self.promoCode = promoCode
    self.expectedTotal = expectedTotal
    self.hold = hold
  }
}
