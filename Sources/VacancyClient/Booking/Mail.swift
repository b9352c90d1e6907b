import Foundation

/// A mail to a booking's guest.
public struct Mail: Hashable, Sendable, Decodable {
  /// What it is about.
  public enum Kind {}
  /// How far it has got.
  public enum State {}
  /// Who it is for.
  public enum Recipient {}

  /// A mail as it would be sent.
  public struct Preview: Hashable, Sendable, Decodable {
    /// Its subject.
    public let subject: String
    /// Its body as plain text.
    public let text: String
    /// Its body as HTML.
    public let html: String
  }

  /// What it is about.
  public let kind: Code<Kind>
  /// How far it has got.
  public let state: Code<State>
  /// When it was queued.
  public let at: Date
}

extension Code<Mail.Kind> {
  /// The booking is confirmed.
  public static let confirmed = Self(rawValue: "confirmed")
  /// A hold waits for the property to confirm it.
  public static let requested = Self(rawValue: "requested")
  /// The booking has changed.
  public static let changed = Self(rawValue: "changed")
  /// The booking is cancelled.
  public static let cancelled = Self(rawValue: "cancelled")
  /// A payment has come in.
  public static let paid = Self(rawValue: "paid")
  /// Money has been given back.
  public static let refunded = Self(rawValue: "refunded")
  /// A payment could not be kept, and went back.
  public static let returned = Self(rawValue: "returned")
  /// Stripe could not make a refund.
  public static let refundFailed = Self(rawValue: "refund_failed")
  /// A payment is due.
  public static let reminder = Self(rawValue: "reminder")
}

extension Code<Mail.State> {
  /// It has yet to be sent.
  public static let waiting = Self(rawValue: "waiting")
  /// The mail server has taken it.
  public static let sent = Self(rawValue: "sent")
  /// It could not be sent.
  public static let failed = Self(rawValue: "failed")
  /// It was not sent, and will not be.
  public static let skipped = Self(rawValue: "skipped")
}

extension Code<Mail.Recipient> {
  /// The booking's guest.
  public static let guest = Self(rawValue: "guest")
  /// The property's own address.
  public static let hotel = Self(rawValue: "hotel")
}
