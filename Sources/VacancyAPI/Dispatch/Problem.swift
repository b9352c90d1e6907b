import HTTPServer
import Postgres
import VacancyDomain
import VacancyJSON
import VacancyStore

/// A refusal, as RFC 9457 describes it.
struct Problem: Error {
  let status: Int
  /// Stable, for programs.
  let code: String
  /// Says what to change.
  let detail: String
  var headers: [(name: String, value: String)] = []
  var extensions: @Sendable (inout JSONWriter) -> Void = { _ in }
  /// For the log alone.
  var cause: String?

  static let overloaded = Problem(503, "overloaded", "The server is too busy. Try again shortly.", retryAfter: 1)
  static let databaseUnavailable = Problem(
    503, "database_unavailable", "The database cannot be reached. Try again shortly.", retryAfter: 2)

  static func notFound(_ detail: String) -> Problem { Problem(404, "not_found", detail) }
  static func forbidden(_ detail: String) -> Problem { Problem(403, "forbidden", detail) }

  static func unauthorized(_ detail: String) -> Problem {
    var problem = Problem(401, "unauthorized", detail)
    problem.headers = [("WWW-Authenticate", "Bearer")]
    return problem
  }

  static func rateLimited(_ detail: String, retryAfter seconds: Int) -> Problem {
    Problem(429, "rate_limited", detail, retryAfter: seconds)
  }

  init(_ status: Int, _ code: String, _ detail: String, retryAfter seconds: Int? = nil) {
    self.status = status
    self.code = code
    self.detail = detail
    if let seconds { headers = [("Retry-After", String(seconds))] }
  }

  init(_ error: any Error) {
    switch error {
    case let problem as Problem: self = problem
    case let refusal as Refusal: self.init(refusal: refusal)
    case let error as ParameterError:
      self.init(400, error.isUnknown ? "unknown_parameter" : "invalid_parameter", "\(error.name) \(error.complaint)")
    case let error as UnknownProperty: self = .notFound(error.description)
    case is UnknownBooking: self = .notFound("There is no such booking.")
    case is IdempotencyKeyReused:
      self.init(422, "idempotency_key_reused", "This Idempotency-Key was used with another body. Send a new key.")
    case let error as AnonymousCapReached: self = .rateLimited(error.description, retryAfter: 60)
    case let error as PostgresError where error.kind == .busy || error.isLockTimeout || error.isConflict:
      self = .overloaded
    case _ where error.isOutage || error is SchemaError:
      self = .databaseUnavailable
      cause = "\(error)"
    default:
      self.init(500, "internal_error", "The server failed. Its log has the cause, under this response's X-Request-Id.")
      cause = "\(error)"
    }
  }

  init(flaw: Request.Flaw) {
    switch flaw {
    case .targetTooLong(let limit): self.init(413, "too_large", "A URL can have at most \(limit / 1024) KiB.")
    case .bodyTooLarge(let limit): self.init(413, "too_large", "This route takes a body of at most \(limit >> 20) MiB.")
    case .nulInTarget: self.init(400, "invalid_parameter", "A URL cannot hold %00.")
    case .noRoomForBody: self = .overloaded
    }
  }

  private init(refusal: Refusal) {
    let (status, code) =
      switch refusal {
      case .stayTooShort: (422, "stay_too_short")
      case .stayTooLong: (422, "stay_too_long")
      case .unknownRoom: (422, "unknown_room")
      case .unknownPlan: (422, "unknown_plan")
      case .unknownPromoCode: (422, "unknown_promo_code")
      case .unavailable: (409, "unavailable")
      case .priceChanged: (409, "price_changed")
      case .holdExpired: (409, "hold_expired")
      case .invalidTransition: (409, "invalid_transition")
      case .guestNameMissing: (400, "invalid_body")
      }
    self.init(status, code, refusal.description)
    extensions = { json in
      if case .unavailable(let roomIndex, let reasons) = refusal {
        json.put("room_index", roomIndex)
        json.put(reasons: reasons)
      }
      if case .priceChanged(let total, let currency) = refusal { json.put("total", Amount(total, currency)) }
    }
  }

  static let titles = [
    400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found", 405: "Method Not Allowed",
    409: "Conflict", 413: "Content Too Large", 422: "Unprocessable Content", 429: "Too Many Requests",
    500: "Internal Server Error", 503: "Service Unavailable",
  ]

  var body: [UInt8] {
    JSONWriter.object { json in
      json.put("type", "about:blank")
      json.put("title", Self.titles[status])
      json.put("status", status)
      json.put("code", code)
      json.put("detail", detail)
      extensions(&json)
    }
  }
}
