import HTTPServer
import Postgres
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

/// An error that knows its own answer. A feature conforms its errors to this beside its routes.
protocol ProblemConvertible: Error {
  var problem: Problem { get }
}

/// A refusal, as RFC 9457 describes it.
struct Problem: Error {
  let status: Int
  /// Stable, for programs.
  let code: String
  /// Says what to change.
  let detail: Message
  var headers: [(name: String, value: String)] = []
  var extensions: @Sendable (inout JSONWriter) -> Void = { _ in }
  /// For the log alone.
  var cause: String?

  static let overloaded = Problem(
    503, "overloaded", "The server is too busy. Try again shortly.", retryAfter: 1)
  /// Only a client that closed its side and still reads will ever see this. Logs and metrics do.
  static let callerGone = Problem(
    499, "caller_gone", "Keep the connection open until the answer has come.")
  static let databaseUnavailable = Problem(
    503, "database_unavailable", "The database cannot be reached. Try again shortly.", retryAfter: 2
  )

  static func notFound(_ detail: Message) -> Problem { Problem(404, "not_found", detail) }
  static func forbidden(_ detail: Message) -> Problem { Problem(403, "forbidden", detail) }
  static func unauthorized(_ detail: Message) -> Problem { Problem(401, "unauthorized", detail) }

  @_disfavoredOverload
  static func notFound(_ detail: String) -> Problem { Problem(404, "not_found", detail) }

  static func rateLimited(_ detail: Message, retryAfter seconds: Int) -> Problem {
    Problem(429, "rate_limited", detail, retryAfter: seconds)
  }

  /// For an error whose words are no `Message`. A literal never comes here.
  @_disfavoredOverload
  init(_ status: Int, _ code: String, _ detail: String, retryAfter seconds: Int? = nil) {
    self.init(status, code, Message(verbatim: detail), retryAfter: seconds)
  }

  init(_ status: Int, _ code: String, _ detail: Message, retryAfter seconds: Int? = nil) {
    self.status = status
    self.code = code
    self.detail = detail
    if let seconds { headers = [("Retry-After", String(seconds))] }
  }

  init(_ error: any Error) {
    switch error {
    case let problem as Problem: self = problem
    case let error as any ProblemConvertible: self = error.problem
    case let error as ParameterError:
      self.init(
        400, error.isUnknown ? "unknown_parameter" : "invalid_parameter",
        "\(error.name) \(error.complaint)")
    case Denial.unidentified(let detail): self = .unauthorized(detail)
    case Denial.forbidden(let detail): self = .forbidden(detail)
    case Denial.mustEnrol: self.init(403, "authenticator_required", Denial.mustEnrol.message)
    case let error as NotFound: self = .notFound(error.message)
    case let error as UnknownProperty: self = .notFound(error.message)
    case let error as PostgresError
    where error.kind == .busy || error.isLockTimeout || error.isConflict || error.isCancelled:
      self = .overloaded
      cause = error.description
    case _ where error.isOutage || error is SchemaError || error is SettingsTooNew:
      self = .databaseUnavailable
      cause = "\(error)"
    default:
      self.init(
        500, "internal_error",
        "The server failed. Its log has the cause, under this response's X-Request-Id.")
      cause = "\(error)"
    }
  }

  init(invalidBody refusal: JSONRefusal) {
    let faults = refusal.faults.prefix(10).map(\.wording)
    let detail = faults.dropFirst().reduce(faults.first ?? "") { $0.then($1) }
    self.init(400, "invalid_body", detail)
  }

  init(flaw: Request.Flaw) {
    switch flaw {
    case .targetTooLong(let limit):
      self.init(414, "too_large", "A URL can have at most \(limit / 1024) KiB.")
    case .bodyTooLarge(let limit):
      let size = limit < 1 << 20 ? "\(limit >> 10) KiB" : "\(limit >> 20) MiB"
      self.init(413, "too_large", "This request can have a body of at most \(size).")
    case .nulInTarget: self.init(400, "invalid_parameter", "A URL cannot hold %00.")
    case .noRoomForBody: self = .overloaded
    }
  }

  static let titles = [
    400: "Bad Request",
    401: "Unauthorized",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    410: "Gone",
    412: "Precondition Failed",
    413: "Content Too Large",
    414: "URI Too Long",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
    429: "Too Many Requests",
    499: "Client Closed Request",
    500: "Internal Server Error",
    503: "Service Unavailable",
  ]

  /// A private plan is unknown to a wrong code, so that answer judges the code too.
  var showsWrongPromoCode: Bool { code == "unknown_promo_code" || code == "unknown_plan" }

  var body: [UInt8] {
    JSONWriter.object { json in
      json.put("type", "about:blank")
      json.put("title", Self.titles[status])
      json.put("status", status)
      json.put("code", code)
      json.put("detail", detail.text)
      json.put(phrasesOf: detail)
      extensions(&json)
    }
  }
}
