import VacancyDomain

/// The revisions of the Model Context Protocol that are spoken, the newest first.
enum ProtocolRevision: String, CaseIterable, Sendable {
  case current = "2026-07-28"
  /// Its clients open with `initialize`. Nothing of that needs to be remembered.
  case previous = "2025-11-25"
}

/// What is wrong with a message itself. What a tool refuses is a result instead.
enum ProtocolError: Error {
  case foreignOrigin
  case notJSON(String)
  case invalidRequest(String)
  case unknownMethod(String)
  case invalidParameters(String)
  case headerMismatch(name: String)
  case unsupportedRevision(String)
  case serverFailure(String)

  var code: Int {
    switch self {
    case .notJSON: -32700
    case .foreignOrigin, .invalidRequest: -32600
    case .unknownMethod: -32601
    case .invalidParameters: -32602
    case .serverFailure: -32603
    case .headerMismatch: -32020
    case .unsupportedRevision: -32022
    }
  }

  var message: String {
    switch self {
    case .foreignOrigin: "A page of another origin than VACANCY_PUBLIC_URL cannot call this."
    case .unknownMethod(let name): "There is no method '\(name.excerpt)'."
    case .headerMismatch(let name): "The header \(name) is required, and must agree with the body."
    case .unsupportedRevision: "This protocol version is not supported."
    case .notJSON(let text), .invalidRequest(let text), .invalidParameters(let text),
      .serverFailure(let text):
      text
    }
  }

  func status(in revision: ProtocolRevision) -> Int {
    switch self {
    case .foreignOrigin: 403
    case .serverFailure: 500
    // To a client of the previous revision, a 404 means that its session has ended.
    case .unknownMethod: revision == .current ? 404 : 200
    case .invalidParameters: revision == .current ? 400 : 200
    case .notJSON, .invalidRequest, .headerMismatch, .unsupportedRevision: 400
    }
  }
}
