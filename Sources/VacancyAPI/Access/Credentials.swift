import Foundation
import HTTPServer

/// Where a route takes a key or a token from.
enum Credentials: Sendable {
  case bearer
  /// Also HTTP Basic's password.
  case bearerOrPassword
  /// Also the query's `key`, for clients that can send no header.
  case bearerOrQuery

  /// The key or the token that a request shows.
  func secret(in request: Request) throws -> String? {
    if case .bearerOrQuery = self, let item = request.query.first(where: { $0.name == "key" }) {
      return item.value
    }
    guard let header = request.headers["Authorization"] else { return nil }
    let words = header.split(separator: " ")
    let scheme = words.count == 2 ? words[0].lowercased() : nil
    if scheme == "bearer" { return String(words[1]) }
    guard case .bearerOrPassword = self else {
      throw Problem.unauthorized("Send the key as 'Authorization: Bearer KEY'.")
    }
    guard scheme == "basic", let password = Self.password(inBasic: String(words[1])) else {
      throw Problem.unauthorized(
        "Send the key as 'Authorization: Bearer KEY', or as HTTP Basic's password.")
    }
    return password
  }

  /// What a 401 names in `WWW-Authenticate`. Some clients send a password only after they have been
  /// asked for one.
  var challenge: String {
    if case .bearerOrPassword = self { #"Basic realm="Vacancy", Bearer"# } else { "Bearer" }
  }

  /// The user's name counts for nothing.
  private static func password(inBasic credentials: String) -> String? {
    guard let decoded = Data(base64Encoded: credentials),
      let colon = decoded.firstIndex(of: UInt8(ascii: ":"))
    else {
      return nil
    }
    return String(decoding: decoded[colon...].dropFirst(), as: UTF8.self)
  }
}
