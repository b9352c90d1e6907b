import Foundation
import HTTPClient
import VacancyStore

/// An address of Channex, and a key that it may be called with.
struct ChannexAccount: Sendable {
  private static let timeout = Duration.seconds(20)
  /// An answer may repeat every value of a call among its warnings.
  private static let maxAnswerBytes = 32 << 20

  let url: WebAddress
  let key: String
  let client: HTTPClient

  /// The decoder's own message is dropped, since it can quote the answer, card data and all.
  func read<Value: Decodable>(_ path: String, query: String = "", body: [UInt8]? = nil)
    async throws -> Value
  {
    let answer = try await call(path, query: query, body: body)
    guard let value = try? JSONDecoder.channex.decode(Value.self, from: Data(answer)) else {
      throw RemoteFault(
        .wrongAddress,
        "The answer to /\(path) is not what Channex sends. Check that the url ends in /api/v1.")
    }
    return value
  }

  func call(_ path: String, query: String = "", body: [UInt8]? = nil) async throws -> [UInt8] {
    let base = url.text.hasSuffix("/") ? url.text : url.text + "/"
    guard let url = WebAddress(base + path + query) else { throw ConnectionRefusal.urlRefused }
    var request = OutgoingRequest(url, timeout: Self.timeout, maxAnswerBytes: Self.maxAnswerBytes)
    request.body = body
    request.headers = [("user-api-key", key), ("Accept", "application/json")]
    if body != nil { request.headers.append(("Content-Type", "application/json")) }
    let answer = try await client.send(request)
    guard answer.isSuccess else {
      let deniesKey = [401, 403].contains(answer.status)
      let kind = deniesKey ? .keyRefused : Trouble.Kind(status: answer.status)
      let advice = deniesKey ? " Check api_key and property_id." : ""
      throw RemoteFault(
        kind, "Channex answered \(answer.status) to /\(path).\(advice)", answer: answer)
    }
    return answer.body
  }
}
