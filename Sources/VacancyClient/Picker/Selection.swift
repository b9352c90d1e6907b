/// What a guest picks.
public enum SelectionMode: Hashable, Sendable {
  /// A check-in and a check-out, in two taps.
  case range
  /// An arrival, for a stay of a fixed length.
  case single(nights: Int)
  /// Separate nights, each a stay of its own.
  case multiple(max: Int)

  /// The only length that the month view should count.
  var fixedNights: Int? {
    switch self {
    case .range: nil
    case .single(let nights): nights
    case .multiple: 1
    }
  }
}

/// What has been picked so far.
public enum Selection: Hashable, Sendable {
  /// Nothing yet.
  case empty
  /// The first tap of a range.
  case checkIn(Day)
  /// A whole stay.
  case stay(Stay)
  /// Separate nights, in order.
  case nights([Day])

  /// The days that are drawn as picked: both ends of a stay, or each separate night.
  public var days: [Day] {
    switch self {
    case .empty: []
    case .checkIn(let day): [day]
    case .stay(let stay): [stay.checkIn, stay.checkOut]
    case .nights(let nights): nights
    }
  }
}

/// What a tap on a day would do.
public enum TapOutcome: Hashable, Sendable {
  /// It would make this the selection.
  case picks(Selection)
  /// It would leave the selection as it is, for this reason.
  case refused(Refusal)

  var refusal: Refusal? {
    guard case .refused(let refusal) = self else { return nil }
    return refusal
  }
}
