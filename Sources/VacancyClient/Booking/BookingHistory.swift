import Foundation

extension Booking {
  /// Who wrote to a booking.
  public enum Origin {}

  /// A step or a change.
  public struct Event: Hashable, Sendable, Decodable {
    /// The booking's status after it.
    public let status: Code<Status>
    /// When it was made.
    public let at: Date
    /// Who made it. Old entries may not say.
    public let origin: Code<Origin>?
    /// The name of the key that made it. Only the front desk is told.
    public let by: String?
    /// The fields that it changed, as the API spells them, if any.
    public let changed: [String]?
    /// The booking's total after it. Old entries may not say.
    public let total: Amount?
    /// The reasons that the front desk overruled in it, if any.
    public let forced: [Code<Reason>]?
    /// What happened, in English sentences. Only the front desk is told.
    public let text: String?
  }
}

extension Code<Booking.Origin> {
  /// A token, a `book` key, or a caller without a key.
  public static let guest = Self(rawValue: "guest")
  /// The front desk.
  public static let desk = Self(rawValue: "desk")
  /// A file, or the undo of one.
  public static let `import` = Self(rawValue: "import")
  /// A channel.
  public static let channel = Self(rawValue: "channel")
}
