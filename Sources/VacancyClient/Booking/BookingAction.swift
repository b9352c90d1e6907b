extension Booking {
  /// Something that can be done with a booking.
  public enum Action {}
}

extension Code<Booking.Action> {
  /// The hold can be confirmed.
  public static let confirm = Self(rawValue: "confirm")
  /// The guest can be checked in.
  public static let checkIn = Self(rawValue: "check-in")
  /// The guest can be checked out.
  public static let checkOut = Self(rawValue: "check-out")
  /// It can be marked as a no-show.
  public static let noShow = Self(rawValue: "no-show")
  /// It can be cancelled.
  public static let cancel = Self(rawValue: "cancel")
  /// Its ending can be taken back.
  public static let reinstate = Self(rawValue: "reinstate")
  /// It can be paid by card.
  public static let pay = Self(rawValue: "pay")
  /// Its dates and rooms can be changed. The guest's details always can.
  public static let change = Self(rawValue: "change")
}
