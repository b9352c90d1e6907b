/// Something that a write did to a property. It names no guest: a receiver reads the booking.
package enum PropertyEvent: Hashable, Sendable {
  /// A booking was made, removed or moved on in its life.
  case bookingReached(Booking.Status, id: String, origin: Origin)
  case bookingChanged(id: String, origin: Origin)
  /// Money came in, or went out.
  case bookingPaid(id: String, origin: Origin)
  case bookingRefunded(id: String, origin: Origin)
  /// A booking that came in as a fact takes rooms that were not free.
  case bookingOversold(id: String, room: String, dates: [Day], origin: Origin)
  /// Prices, restrictions, counts or blocks changed between these days.
  case valuesChanged(ClosedRange<Day>)
  case settingsChanged

  /// How many days an event is kept.
  package static let daysKept = 30

  /// Every `type` that an event can have.
  package static let types =
    Booking.Status.allCases.map { "booking.\($0.rawValue)" }
    + ["booking.changed", "booking.paid", "booking.refunded", "booking.oversold"]
    + ["values.changed", "settings.changed"]

  /// The event for a booking that went from one state to another, where `nil` is no booking. One
  /// that only has a new transaction has none but those `ofMoney`.
  package init?(from old: Booking?, to new: Booking?, origin: Origin) {
    guard let new else {
      guard let old else { return nil }
      self = .bookingReached(.removed, id: old.id, origin: origin)
      return
    }
    let isStep = old?.status != new.status
    guard isStep || new.transactions(since: old).isEmpty else { return nil }
    self =
      isStep
      ? .bookingReached(new.status, id: new.id, origin: origin)
      : .bookingChanged(id: new.id, origin: origin)
  }

  /// An event for each transaction that a booking has gained.
  package static func ofMoney(from old: Booking?, to new: Booking?, origin: Origin) -> [Self] {
    guard let new else { return [] }
    return new.transactions(since: old).map { transaction in
      transaction.entry.amount > 0
        ? .bookingPaid(id: new.id, origin: origin) : .bookingRefunded(id: new.id, origin: origin)
    }
  }

  package var type: String {
    switch self {
    case .bookingReached(let status, _, _): "booking.\(status.rawValue)"
    case .bookingChanged: "booking.changed"
    case .bookingPaid: "booking.paid"
    case .bookingRefunded: "booking.refunded"
    case .bookingOversold: "booking.oversold"
    case .valuesChanged: "values.changed"
    case .settingsChanged: "settings.changed"
    }
  }
}

/// An event as it was recorded.
package struct RecordedEvent: Sendable {
  package let id: String
  /// The key of the property's code.
  package let property: String
  /// Counts 1, 2, 3 at each property, in the order of commits.
  package let sequence: Int
  package let revision: Int
  package let type: String
  package let madeAt: Instant
  /// A JSON object. It stays text, so that events of a later release pass through unharmed.
  package let data: String

  package init(
    id: String, property: String, sequence: Int, revision: Int, type: String, madeAt: Instant,
    data: String
  ) {
    self.id = id
    self.property = property
    self.sequence = sequence
    self.revision = revision
    self.type = type
    self.madeAt = madeAt
    self.data = data
  }
}
