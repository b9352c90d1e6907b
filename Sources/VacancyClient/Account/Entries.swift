import Foundation

extension Booking {
  /// Money that came in or, below zero, went out.
  public struct Transaction: Hashable, Sendable, Decodable, Identifiable {
    /// How the money moved.
    public enum Method {}

    /// Counts from 1 over the booking's transactions and items.
    public let id: Int
    /// When it was entered.
    public let at: Date
    /// Who entered it. A token is not told.
    public let by: String?
    /// Below zero for a refund.
    public let amount: Amount
    /// The ISO 4217 code of the amount.
    public let currency: String
    /// How the money moved.
    public let method: Code<Method>
    /// As it was entered, or Stripe's id. A token is not told.
    public let reference: String?
    /// The payment that it returns.
    public let refunds: Int?
    /// The refund that failed at Stripe, and that this takes back.
    public let reverses: Int?
    /// The service that moved it, if Vacancy had it moved.
    public let via: String?
    /// For a payment: the most that can go back now. A token is not told.
    public let refundable: Amount?
  }

  /// Something sold beside the rooms or, below zero, an allowance.
  public struct Item: Hashable, Sendable, Decodable, Identifiable {
    /// Counts from 1 over the booking's transactions and items.
    public let id: Int
    /// When it was entered.
    public let at: Date
    /// Who entered it. A token is not told.
    public let by: String?
    /// What it is. Nil once the guest has been erased.
    public let name: String?
    /// Below zero for an allowance.
    public let amount: Amount
    /// The ISO 4217 code of the amount.
    public let currency: String
  }
}

extension Code<Booking.Transaction.Method> {
  /// Notes and coins.
  public static let cash = Self(rawValue: "cash")
  /// A card, at the desk or through Stripe.
  public static let card = Self(rawValue: "card")
  /// A bank transfer.
  public static let transfer = Self(rawValue: "transfer")
  /// The channel that sold the booking has taken it.
  public static let channel = Self(rawValue: "channel")
  /// Any other way, such as a voucher.
  public static let other = Self(rawValue: "other")
}
