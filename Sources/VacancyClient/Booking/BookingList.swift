/// Which bookings to list. A booking must meet every condition that is set.
public struct BookingFilter: Hashable, Sendable {
  /// Which way money is owed.
  public enum Balance {}

  /// Only those that check in on this day.
  public var arriving: Day?
  /// Only those that check out on this day.
  public var departing: Day?
  /// Only those that stay the night of this day.
  public var staying: Day?
  /// Only those with a night on or after this day.
  public var from: Day?
  /// Only those with a night on or before this day.
  public var to: Day?
  /// Only those with this status.
  public var status: Code<Booking.Status>?
  /// Only those from this source.
  public var source: String?
  /// Only those with a room under this plan.
  public var plan: String?
  /// Only those with this text in the guest's name or e-mail, whatever its case and accents.
  public var guest: String?
  /// Only those with these words of a name or an e-mail address, or this phone number or reference.
  public var search: String?
  /// Only those that the room plan has in this unit.
  public var unit: String?
  /// Only those on which money is due, or to be returned.
  public var balance: Code<Balance>?
  /// Only the one with this reference.
  public var reference: String?
  /// Only those changed after this revision, in order of change.
  ///
  /// It also gives those that were `removed`.
  public var changedSince: Int?

  /// A filter of the conditions given. With none, every booking passes.
  public init(
    arriving: Day? = nil, departing: Day? = nil, staying: Day? = nil, from: Day? = nil,
    to: Day? = nil,
    status: Code<Booking.Status>? = nil, source: String? = nil, guest: String? = nil,
    reference: String? = nil,
    changedSince: Int? = nil
  ) {
    self.arriving = arriving
    self.departing = departing
    self.staying = staying
    self.from = from
    self.to = to
    self.status = status
    self.source = source
    self.guest = guest
    self.reference = reference
    self.changedSince = changedSince
  }

  var query: Query {
    [
      "arriving": arriving?.description,
      "departing": departing?.description,
      "staying": staying?.description,
      "from": from?.description,
      "to": to?.description,
      "status": status?.rawValue,
      "source": source,
      "plan": plan,
      "guest": guest,
      "search": search,
      "unit": unit,
      "balance": balance?.rawValue,
      "reference": reference,
      "changed_since": changedSince?.description,
    ]
  }
}

extension Code<BookingFilter.Balance> {
  /// Something is due today.
  public static let due = Self(rawValue: "due")
  /// The guest has money to get back.
  public static let credit = Self(rawValue: "credit")
}

/// A page of a list of bookings.
public struct BookingPage: Hashable, Sendable, Decodable {
  /// The bookings on this page.
  public let bookings: [Booking]
  /// The `cursor` of the next page, if there is one.
  public let next: String?
  /// The property's revision. The last page's is the `changedSince` of the next poll.
  public let revision: Int
}
