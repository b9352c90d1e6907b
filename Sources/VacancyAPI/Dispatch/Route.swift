import HTTPServer
import VacancyDomain
import VacancyOperations

/// One thing that the server answers. Who may call it is its operation's to say.
final class Route: Sendable {
  enum Method: String, Sendable {
    case get = "GET"
    case post = "POST"
    case put = "PUT"
    case patch = "PATCH"
    case delete = "DELETE"
  }

  enum BodyLimit: Sendable {
    /// The route reads no body. A small one is ignored.
    case none
    case json
    case image
    case edits
    case upload

    var bytes: Int {
      switch self {
      case .none: Request.smallBodyLimit
      case .json: 1 << 20
      case .image: UploadedImage.maxBytes
      case .edits: 16 << 20
      case .upload: 64 << 20
      }
    }
  }

  enum Logging: Sendable {
    case always
    /// For requests that come by the thousand. Metrics count them, and `VACANCY_LOG=all` logs them
    /// too.
    case failuresOnly
  }

  /// Must see to it that the call is answered: by `send`, at once or from another thread, or by
  /// throwing.
  typealias Handler = @Sendable (Call) throws -> Void

  /// The start of the path of every route that concerns one property.
  static let property = "/v1/properties/{code}"

  /// Labels the route in logs and metrics.
  let name: String
  let method: Method
  /// As `openapi.json` writes it. A segment in braces is a parameter, and `{code}` is a property's
  /// code.
  let path: String
  let access: Access
  let credentials: Credentials
  let lane: RouteLane
  let bodyLimit: BodyLimit
  let logging: Logging
  let handler: Handler
  let parameterNames: [String]
  /// Where the property's code is among the parameters, if the path names one.
  let propertyIndex: Int?
  /// Likewise for a booking's id.
  let bookingIndex: Int?

  private init(
    _ name: String, _ method: Method, _ path: String, access: Access,
    credentials: Credentials, lane: RouteLane, body bodyLimit: BodyLimit,
    log logging: Logging, handler: @escaping Handler
  ) {
    self.name = name
    self.method = method
    self.path = path
    self.access = access
    self.credentials = credentials
    self.lane = lane
    self.bodyLimit = bodyLimit
    self.logging = logging
    self.handler = handler
    let parameters = path.split(separator: "/").filter { $0.hasPrefix("{") }
    parameterNames = parameters.map { String($0.dropFirst().dropLast()) }
    propertyIndex = parameterNames.firstIndex(of: "code")
    bookingIndex = path.contains("/bookings/{id}") ? parameterNames.firstIndex(of: "id") : nil
  }

  /// A route that is open to anyone and reads no credential, such as one that sends a file.
  convenience init(
    open name: String, _ method: Method, _ path: String, lane: RouteLane,
    body bodyLimit: BodyLimit = .none, log logging: Logging, handler: @escaping Handler
  ) {
    self.init(
      name, method, path, access: .anyone, credentials: .bearer,
      lane: lane, body: bodyLimit, log: logging, handler: handler)
  }

  /// A route that translates to and from an operation. Its handler runs only for a caller who may
  /// do that to the path's property and booking. It may block, and may `await`.
  convenience init<Request, Answer>(
    _ name: String, _ method: Method, _ path: String,
    _ operation: Operations.Operation<Request, Answer>, credentials: Credentials = .bearer,
    lane: RouteLane, body bodyLimit: BodyLimit, log logging: Logging,
    translate: @escaping @Sendable (Call, Permit<Request, Answer>) async throws -> Reply
  ) {
    self.init(
      name, method, path, access: operation.access, credentials: credentials,
      lane: lane, body: bodyLimit, log: logging
    ) { call in
      call.answer { context in try await translate(call, operation.permit(in: context)) }
    }
  }
}
