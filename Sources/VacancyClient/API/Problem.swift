/// A request that the server refused or could not answer.
public struct Problem: Error, Hashable, Sendable, Decodable {
  /// The HTTP status.
  public let status: Int
  /// What kind of problem it is.
  public let code: Code<Problem>
  /// What to change, in English.
  public let detail: String
  /// With `unavailable`: the first refused room, from 0.
  public internal(set) var roomIndex: Int?
  /// With `unavailable`: why that room was refused.
  public internal(set) var reasons: [Reason]?
  /// With `priceChanged`: the new total.
  public internal(set) var total: Amount?
  /// The seconds to wait before trying again, where the server names them.
  public internal(set) var retryAfter: Int?
}

extension Code<Problem> {
  /// A parameter is missing or has a value that is not allowed.
  public static let invalidParameter = Self(rawValue: "invalid_parameter")
  /// The request's body is not what the route takes.
  public static let invalidBody = Self(rawValue: "invalid_body")
  /// The key or token is missing or unknown.
  public static let unauthorized = Self(rawValue: "unauthorized")
  /// The caller may not do this.
  public static let forbidden = Self(rawValue: "forbidden")
  /// There is no such property or booking, or the token is another booking's.
  public static let notFound = Self(rawValue: "not_found")
  /// A room cannot be had. `roomIndex` and `reasons` say which and why.
  public static let unavailable = Self(rawValue: "unavailable")
  /// The price is not the `expectedTotal`. `total` has the new one.
  public static let priceChanged = Self(rawValue: "price_changed")
  /// Cancelling costs more than the `expectedFee`. The booking's `cancellationFee` says how much.
  public static let feeChanged = Self(rawValue: "fee_changed")
  /// The hold ran out before it was confirmed.
  public static let holdExpired = Self(rawValue: "hold_expired")
  /// The booking's status does not allow this step.
  public static let invalidTransition = Self(rawValue: "invalid_transition")
  /// The property has no such room type.
  public static let unknownRoom = Self(rawValue: "unknown_room")
  /// The property has no such rate plan, or it is private.
  public static let unknownPlan = Self(rawValue: "unknown_plan")
  /// The property has no such promo code.
  public static let unknownPromo = Self(rawValue: "unknown_promo_code")
  /// An extra's code is unknown, or its count is more than the property allows.
  public static let invalidExtra = Self(rawValue: "invalid_extra")
  /// Another booking has that reference.
  public static let referenceTaken = Self(rawValue: "reference_taken")
  /// The booking has changed since it was read. Read it again before changing it.
  public static let preconditionFailed = Self(rawValue: "precondition_failed")
  /// The stay has more nights than the caller may book.
  public static let stayTooLong = Self(rawValue: "stay_too_long")
  /// The idempotency key was used for a different request.
  public static let idempotencyKeyReused = Self(rawValue: "idempotency_key_reused")
  /// Something is due, and paying it confirms the hold.
  public static let paymentRequired = Self(rawValue: "payment_required")
  /// A payment by card is under way.
  public static let paymentPending = Self(rawValue: "payment_pending")
  /// There is nothing to pay.
  public static let nothingDue = Self(rawValue: "nothing_due")
  /// The amount is not one that can be paid or entered.
  public static let invalidAmount = Self(rawValue: "invalid_amount")
  /// It would give back more than was paid.
  public static let refundTooLarge = Self(rawValue: "refund_too_large")
  /// The booking has as many entries as it can have.
  public static let accountFull = Self(rawValue: "account_full")
  /// The property takes no cards.
  public static let noCardConnection = Self(rawValue: "no_card_connection")
  /// Stripe cannot be reached. Wait for `retryAfter`.
  public static let cardsUnavailable = Self(rawValue: "cards_unavailable")
  /// It is no JPEG, PNG or WebP.
  public static let unsupportedImage = Self(rawValue: "unsupported_image")
  /// There is no mail for the booking's status.
  public static let nothingToSend = Self(rawValue: "nothing_to_send")
  /// A fixed stay or an outage has that unit.
  public static let unitTaken = Self(rawValue: "unit_taken")
  /// A group's name or promo code is taken, or its dates have passed.
  public static let invalidGroup = Self(rawValue: "invalid_group")
  /// The change would lose data or sell a room twice, or is faulty.
  public static let importRefused = Self(rawValue: "import_refused")
  /// The server has not been told its public address.
  public static let noPublicUrl = Self(rawValue: "no_public_url")
  /// The property has no mail server.
  public static let noMailConnection = Self(rawValue: "no_mail_connection")
  /// There is no address to write to.
  public static let noEmail = Self(rawValue: "no_email")
  /// The mail server refused, for the cause in `detail`.
  public static let mailFailed = Self(rawValue: "mail_failed")
  /// Another user has that e-mail address.
  public static let emailTaken = Self(rawValue: "email_taken")
  /// It would leave no admin.
  public static let lastAdmin = Self(rawValue: "last_admin")
  /// There have been too many requests. Wait for `retryAfter`.
  public static let rateLimited = Self(rawValue: "rate_limited")
  /// The server cannot reach its database. Wait for `retryAfter`.
  public static let databaseUnavailable = Self(rawValue: "database_unavailable")
  /// The server is too busy. Wait for `retryAfter`.
  public static let overloaded = Self(rawValue: "overloaded")
  /// An error that is not Vacancy's own, such as a proxy's page.
  public static let unexpectedResponse = Self(rawValue: "unexpected_response")
}
