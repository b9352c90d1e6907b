import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// A Vacancy server.
///
/// Calls throw a `Problem` when it refuses, and a `URLError` when it cannot be reached.
public struct APIClient: Sendable {
  /// Foundation's own sets leave `/` in a path and `+` in a query, where each means something else.
  private static let unescapedCharacters = CharacterSet(
    charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_,")

  private let baseURL: URL
  private let key: String?
  private let session: URLSession
  private(set) var language: String?

  /// A guest's app passes no `key`: whatever ships in an app is public.
  public init(baseURL: URL, key: String? = nil, session: URLSession = .shared) {
    self.baseURL = baseURL
    self.key = key
    self.session = session
  }

  /// A client that asks for texts in `language`, a tag such as `de` or `pt-BR`.
  public init(baseURL: URL, key: String? = nil, language: String?, session: URLSession = .shared) {
    self.init(baseURL: baseURL, key: key, session: session)
    self.language = language
  }

  /// The routes of one property.
  public func property(_ code: String) -> PropertyClient {
    PropertyClient(api: self, code: code)
  }

  /// For a route whose answer has no texts, and which therefore refuses `lang`.
  var withoutLanguage: APIClient { APIClient(baseURL: baseURL, key: key, session: session) }

  func send<Answer: Decodable>(
    _ method: String, _ path: [String], query: Query = [:], token: String? = nil,
    headers: [String: String] = [:],
    body: (any Encodable)? = nil
  ) async throws -> Answer {
    let data = try await call(
      method, path, query: query, token: token, headers: headers, body: body)
    return try JSONDecoder.api.decode(Answer.self, from: data)
  }

  /// A `body` of `Data` is sent as it is, and any other as JSON.
  @discardableResult
  func call(
    _ method: String, _ path: [String], query: Query = [:], token: String? = nil,
    headers: [String: String] = [:],
    body: (any Encodable)? = nil
  ) async throws -> Data {
    var request = URLRequest(url: try url(path, query: query + ["lang": language]))
    request.httpMethod = method
    request.allHTTPHeaderFields = headers
    if let bearer = token ?? key {
      request.setValue("Bearer \(bearer)", forHTTPHeaderField: "Authorization")
    }
    if let bytes = body as? Data {
      request.httpBody = bytes
      request.setValue("application/octet-stream", forHTTPHeaderField: "Content-Type")
    } else if let body {
      request.httpBody = try JSONEncoder.api.encode(body)
      request.setValue("application/json", forHTTPHeaderField: "Content-Type")
    }

    let (data, response) = try await session.data(for: request)
    guard let response = response as? HTTPURLResponse else { throw URLError(.badServerResponse) }
    guard (200..<300).contains(response.statusCode) else {
      throw Self.problem(in: data, of: response)
    }
    return data
  }

  /// The server's address, with a slash at its end.
  var root: String {
    let address = baseURL.absoluteString
    return address.hasSuffix("/") ? address : address + "/"
  }

  func url(_ path: [String], query: Query) throws -> URL {
    var address = root + "v1/" + path.map(Self.escaped).joined(separator: "/")

    let pairs = query.compactMapValues { value in value }.map { name, value in
      "\(name)=\(Self.escaped(value))"
    }
    if !pairs.isEmpty { address += "?" + pairs.sorted().joined(separator: "&") }
    guard let url = URL(string: address) else { throw URLError(.badURL) }
    return url
  }

  private static func escaped(_ text: String) -> String {
    text.addingPercentEncoding(withAllowedCharacters: unescapedCharacters) ?? ""
  }

  private static func problem(in body: Data, of response: HTTPURLResponse) -> Problem {
    let status = response.statusCode
    var problem =
      (try? JSONDecoder.api.decode(Problem.self, from: body))
      ?? Problem(
        status: status, code: .unexpectedResponse,
        detail: "The server answered with status \(status).")
    if let seconds = response.value(forHTTPHeaderField: "Retry-After") {
      problem.retryAfter = Int(seconds)
    }
    return problem
  }
}
