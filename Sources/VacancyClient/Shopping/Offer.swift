import Foundation

/// The full price of one room of one product for a stay.
public struct Offer: Hashable, Sendable, Decodable {
  /// A night's price before its discount.
  public struct Night: Hashable, Sendable, Decodable {
    /// The day on which the night starts.
    public let date: Day
    /// The price for the party, before the discount.
    public let price: Amount
    /// What promotions take off it.
    public let discount: Amount
  }

  /// A promotion, and what it takes off the stay.
  public struct Promotion: Hashable, Sendable, Decodable {
    /// The promotion's code.
    public let code: String
    /// Its name for guests.
    public let name: String
    /// What it takes off the stay.
    public let amount: Amount
  }

  /// A tax or a fee.
  public struct Charge: Hashable, Sendable, Decodable {
    /// The charge's code.
    public let code: String
    /// Its name for guests.
    public let name: String
    /// Whether it is a tax or a fee.
    public let kind: Code<Charge>
    /// It is already in the nights' prices.
    public let included: Bool
    /// It is paid at the property, and never in advance.
    public let payAtProperty: Bool
    /// What it comes to for the stay.
    public let amount: Amount
  }

  /// What cancelling costs from some time on.
  public struct CancellationStep: Hashable, Sendable, Decodable {
    /// When it starts, which may have passed. Nil for a step that starts at booking.
    public let from: Date?
    /// What cancelling costs from then on.
    public let penalty: Amount
  }

  /// An instalment of the total.
  public struct Payment: Hashable, Sendable, Decodable {
    /// The day by which it is due, or nil for the one at booking.
    public let due: Day?
    /// This instalment alone, without those before it.
    public let amount: Amount
  }

  /// Something that can be added to the room, such as parking.
  public struct Extra: Hashable, Sendable, Decodable {
    /// The code for a `ChosenExtra`.
    public let code: String
    /// Its name for guests.
    public let name: String
    /// More about it, if the property has said any.
    public let description: String?
    /// The price of one for this stay and party, before any tax on it.
    public let amount: Amount
    /// The most that one room can have, or that are left.
    public let maxCount: Int
  }

  /// The room type's code.
  public let room: String
  /// The rate plan's code.
  public let plan: String
  /// How many rooms of the type are free for the whole stay.
  public let roomsLeft: Int
  /// Each night's price and discount.
  public let nights: [Night]
  /// The promotions that apply.
  public let promotions: [Promotion]
  /// The taxes and fees, with any extras that were chosen.
  public let charges: [Charge]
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
  /// Each instalment, earliest first.
  ///
  /// Nil unless the plan has payment terms; empty if all is paid at the property.
  public let payments: [Payment]?
  /// What is left to pay at the property.
  public let dueAtProperty: Amount
  /// The steps, earliest first.
  ///
  /// Some may have started already: `cancellationTerms(at:)` says what holds now.
  public let cancellation: [CancellationStep]
  /// The extras that can be had with it. Nil if the property has none.
  public let extras: [Extra]?
}

extension Code<Offer.Charge> {
  /// A tax, which `roomAndFees` does not add.
  public static let tax = Self(rawValue: "tax")
  /// A fee of the property's own, or an extra.
  public static let fee = Self(rawValue: "fee")
}
