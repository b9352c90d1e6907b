import VacancyStore

// Only the members that are used. Statuses stay text, since Stripe adds more.

struct CheckoutSession: Decodable, Sendable {
  let id: String
  let url: String?
  /// `open`, `complete` or `expired`. Complete means that the guest is done, and not that they
  /// have paid.
  let status: String?
  let paymentStatus: String
  let paymentIntent: String?
  let amountTotal: Int?
  let currency: String?
}

struct PaymentIntent: Decodable, Sendable {
  let status: String

  /// A payment that fails goes back to asking for a way to pay.
  var hasFailed: Bool { status == "requires_payment_method" || status == "canceled" }
}

struct StripeRefund: Decodable, Sendable {
  struct Page: Decodable {
    let data: [StripeRefund]
    let hasMore: Bool
  }

  let id: String
  let status: String?
  let failureReason: String?
  let metadata: [String: String]?

  var hasFailed: Bool { status == "failed" || status == "canceled" }
}

/// Stripe has answered with an error. Its message is dropped, since it can quote the key.
struct StripeError: TroubleError, CustomStringConvertible {
  struct Body: Decodable {
    struct Details: Decodable {
      let type: String?
      let code: String?
      let param: String?
    }

    let error: Details
  }

  let status: Int
  let details: Body.Details?

  var code: String { Self.word(details?.code ?? details?.type) }

  /// The key is wrong, or lacks a permission.
  var deniesKey: Bool { status == 401 || status == 403 }
  /// It is not known whether the call has had its effect.
  var isInternal: Bool { status >= 500 }
  /// Another call with the same idempotency key is under way.
  var isOvertaken: Bool { status == 409 }
  /// This account has no such thing.
  var isMissing: Bool { isRefusal && (status == 404 || details?.code == "resource_missing") }
  /// Nothing was done, and a repeat would fare no better. Whatever stands between us and Stripe may
  /// answer with these statuses too, but not in Stripe's words.
  var isRefusal: Bool {
    [400, 402, 404].contains(status) && details != nil && details?.type != "idempotency_error"
  }

  var description: String {
    let parameter = details?.param.map { ", in \(Self.word($0))" } ?? ""
    let advice = deniesKey ? " Check api_key and its permissions." : ""
    return "Stripe answered \(status) (\(code)\(parameter)).\(advice)"
  }

  var trouble: Trouble {
    Trouble(deniesKey ? .keyRefused : Trouble.Kind(status: status), description)
  }

  /// A code from Stripe, made safe for a history or a screen.
  static func word(_ text: String?) -> String {
    let isPlain = text?.wholeMatch(of: /[a-z0-9_\[\]]{1,80}/) != nil
    return isPlain ? text ?? "" : "no reason given"
  }
}
