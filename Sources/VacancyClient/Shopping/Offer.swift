import Foundation

/// The full price of one room of one product for a stay.
public struct Offer: Hashable, Sendable, Decodable {
  /// A night's price before its discount.
  public struct Night: Hashable, Sendable, Decodable {
    public let date: Day
    public let price: Amount
    public let discount: Amount
  }

  /// A promotion, and what it takes off the stay.
  public struct Promotion: Hashable, Sendable, Decodable {
    public let code: String
    public let name: String
    public let amount: Amount
  }

  /// A tax or a fee.
  public struct Charge: Hashable, Sendable, Decodable {
    public let code: String
    public let name: String
    public let kind: Code<Charge>
    /// It is already in the nights' prices.
    public let included: Bool
    public let payAtProperty: Bool
    public let amount: Amount
  }

  /// What cancelling costs from some time on.
  public struct CancellationStep: Hashable, Sendable, Decodable {
    /// Nil for a step that starts at booking.
    public let from: Date?
    public let penalty: Amount
  }

  public let room: String
  public let plan: String
  public let roomsLeft: Int
  public let nights: [Night]
  public let promotions: [Promotion]
  public let charges: [Charge]
  /// The discounted nights.
  public let roomTotal: Amount
  public let roomAndFees: Amount
  /// With fees and taxes.
  public let total: Amount
  public let dueNow: Amount
  public let dueAtProperty: Amount
  /// Earliest first. Before any has started, cancelling is free.
  public let cancellation: [CancellationStep]
}

extension Code<Offer.Charge> {
  public static let tax = Self(rawValue: "tax")
  public static let fee = Self(rawValue: "fee")
}
