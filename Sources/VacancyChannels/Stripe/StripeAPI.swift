import Foundation
import HTTPClient
import VacancyDomain
import VacancyStore

/// The calls that are made to Stripe.
struct StripeAPI: Sendable {
  /// Without it, the parameters and answers would be those of whatever version the account has.
  static let version = "2026-12-16.endive"
  private static let timeout = Duration.seconds(10)
  private static let maxAnswerBytes = 2 << 20
  /// The key in a refund's metadata that tells which of ours it is.
  private static let refundMark = "vacancy"

  let connection: OpenConnection<StripeSettings>
  let client: HTTPClient

  /// Stripe keeps some of its own errors under the idempotency key, and not others. So one repeat
  /// tells whether this session can ever be opened.
  func open(_ card: CardSession) async throws -> CheckoutSession {
    do {
      return try await call("checkout/sessions", form: card.form, idempotencyKey: card.id)
    } catch let error as StripeError where error.isInternal {
      return try await call("checkout/sessions", form: card.form, idempotencyKey: card.id)
    }
  }

  func session(_ id: String) async throws -> CheckoutSession {
    try await call("checkout/sessions/\(id.formEncoded)")
  }

  /// Gives the session as it then is, which is paid if the guest was quicker.
  func expire(session id: String) async throws -> CheckoutSession {
    do {
      return try await call("checkout/sessions/\(id.formEncoded)/expire", form: "")
    } catch let error as StripeError where error.isRefusal {
      return try await session(id)
    }
  }

  func payment(_ id: String) async throws -> PaymentIntent {
    try await call("payment_intents/\(id.formEncoded)")
  }

  func refund(_ id: String) async throws -> StripeRefund {
    try await call("refunds/\(id.formEncoded)")
  }

  /// Makes the refund of this name, unless it has been made. Stripe forgets an idempotency key
  /// after 24 hours, so the key guards only against a call that is still under way, and the search
  /// against all others.
  func refund(_ entry: Entry, of payment: String, named name: String) async throws -> StripeRefund {
    if let made = try await findRefund(named: name, of: payment) { return made }
    let form = Self.form([
      "payment_intent": payment,
      "amount": String(entry.currency.atStripe(-entry.amount)),
      "metadata[\(Self.refundMark)]": name,
    ])
    return try await call("refunds", form: form, idempotencyKey: name)
  }

  private func findRefund(named name: String, of payment: String) async throws -> StripeRefund? {
    var lastID: String?
    // A payment has no more refunds of ours than its account has entries.
    for _ in 0...Account.maxEntries / 100 {
      let query = Self.form(["payment_intent": payment, "limit": "100", "starting_after": lastID])
      let page: StripeRefund.Page = try await call("refunds?\(query)")
      let found = page.data.first { $0.metadata?[Self.refundMark] == name }
      guard found == nil, page.hasMore else { return found }
      lastID = page.data.last?.id
    }
    throw RemoteFault(.other, "Stripe's list of one payment's refunds has no end.")
  }

  /// Leaves out what is `nil`.
  static func form(_ parameters: KeyValuePairs<String, String?>) -> String {
    let pairs = parameters.compactMap { name, value in
      value.map { "\(name.formEncoded)=\($0.formEncoded)" }
    }
    return pairs.joined(separator: "&")
  }

  private func call<Value: Decodable>(
    _ path: String, form: String? = nil, idempotencyKey: String? = nil
  ) async throws -> Value {
    let base = connection.url.text.replacing(/(\/v1)?\/*$/, with: "", maxReplacements: 1)
    guard let url = WebAddress("\(base)/v1/\(path)") else { throw ConnectionRefusal.urlRefused }
    var request = OutgoingRequest(url, timeout: Self.timeout, maxAnswerBytes: Self.maxAnswerBytes)
    request.headers = [
      ("Authorization", "Bearer \(connection.secret ?? "")"), ("Stripe-Version", Self.version),
    ]
    if let form {
      request.body = Array(form.utf8)
      request.headers.append(("Content-Type", "application/x-www-form-urlencoded"))
    }
    if let idempotencyKey { request.headers.append(("Idempotency-Key", idempotencyKey)) }

    let answer = try await client.send(request)
    guard answer.isSuccess else {
      let body: StripeError.Body? = Self.decode(answer.body)
      throw StripeError(status: answer.status, details: body?.error)
    }
    guard let value: Value = Self.decode(answer.body) else {
      throw RemoteFault(.wrongAddress, "The answer is not what Stripe sends. Check the url.")
    }
    return value
  }

  /// The decoder's own message is dropped, since it can quote the answer.
  private static func decode<Value: Decodable>(_ body: [UInt8]) -> Value? {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return try? decoder.decode(Value.self, from: Data(body))
  }
}

extension String {
  private static let unreserved = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~")

  fileprivate var formEncoded: String {
    addingPercentEncoding(withAllowedCharacters: Self.unreserved) ?? ""
  }
}
