import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

/// A Vacancy server. Calls throw a `Problem` when it refuses, and a `URLError` when it cannot be reached.
public struct APIClient: Sendable {
  private let baseURL: URL
  private let key: String?
  private let session: URLSession

  /// A guest's app passes no `key`: whatever ships in an app is public.
  public init(baseURL: URL, key: String? = nil, session: URLSession = .shared) {
    self.baseURL = baseURL
    self.key = key
    self.session = session
  }

  /// The routes of one property.
  public func property(_ code: String) -> PropertyClient {
    PropertyClient(api: self, code: code)
  }

  func send<Answer: Decodable>(
    _ method: String = "GET", _ path: [String], query: [String: String?] = [:], token: String? = nil,
    headers: [String: String] = [:], body: (any Encodable)? = nil
  ) async throws -> Answer {
    var request = URLRequest(url: try url(path, query: query))
    request.httpMethod = method
    request.allHTTPHeaderFields = headers
    request.setValue((token ?? key).map { "Bearer \($0)" }, forHTTPHeaderField: "Authorization")
    if let body {
      request.httpBody = try JSONEncoder.api.encode(body)
      request.setValue("application/json", forHTTPHeaderField: "Content-Type")
    }

    let (data, response) = try await session.data(for: request)
    guard let response = response as? HTTPURLResponse else { throw URLError(.badServerResponse) }
    let status = response.statusCode
    if (200..<300).contains(status) { return try JSONDecoder.api.decode(Answer.self, from: data) }
    var problem =
      (try? JSONDecoder.api.decode(Problem.self, from: data))
      ?? Problem(status: status, code: .unexpectedResponse, detail: "The server answered with status \(status).")
    problem.retryAfter = response.value(forHTTPHeaderField: "Retry-After").flatMap { Int($0) }
    throw problem
  }

  func url(_ path: [String], query: [String: String?]) throws -> URL {
    // Foundation's own sets leave `/` in a path and `+` in a query, where each means something else.
    let plain = CharacterSet(charactersIn: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_,")
    func escaped(_ text: String) -> String { text.addingPercentEncoding(withAllowedCharacters: plain) ?? "" }
    let root = baseURL.absoluteString + (baseURL.absoluteString.hasSuffix("/") ? "v1/" : "/v1/")
    let pairs = query.compactMap { name, value in value.map { "\(name)=\(escaped($0))" } }.sorted()
    let suffix = pairs.isEmpty ? "" : "?" + pairs.joined(separator: "&")
    guard let url = URL(string: root + path.map(escaped).joined(separator: "/") + suffix) else {
      throw URLError(.badURL)
    }
    return url
  }
}

/// One property's routes for shopping and booking.
public struct PropertyClient: Sendable {
  let api: APIClient
  /// The property's code.
  public let code: String

  func path(_ segments: String...) -> [String] { ["properties", code] + segments }
}
