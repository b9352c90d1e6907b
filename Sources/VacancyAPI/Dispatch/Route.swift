import HTTPServer

/// One thing that the server answers. Nothing here has a default, so a route cannot be written
/// without deciding it.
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
    case edits
    case upload

    var bytes: Int {
      switch self {
      case .none: Request.smallBodyLimit
      case .json: 1 << 20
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
  let lane: RouteLane
  let bodyLimit: BodyLimit
  let logging: Logging
  let handler: Handler
  let parameterNames: [String]
  /// Where the property's code is among the parameters, if the path names one.
  let propertyIndex: Int?

  init(
    _ name: String, _ method: Method, _ path: String, access: Access, lane: RouteLane,
    body bodyLimit: BodyLimit,
    log logging: Logging, handler: @escaping Handler
  ) {
    self.name = name
    self.method = method
    self.path = path
    self.access = access
    self.lane = lane
    self.bodyLimit = bodyLimit
    self.logging = logging
    self.handler = handler
    let parameters = path.split(separator: "/").filter { $0.hasPrefix("{") }
    parameterNames = parameters.map { String($0.dropFirst().dropLast()) }
    propertyIndex = parameterNames.firstIndex(of: "code")
  }
}
