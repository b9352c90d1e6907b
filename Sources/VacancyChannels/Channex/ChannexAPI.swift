import Foundation
import HTTPClient
import VacancyDomain
import VacancyStore

/// The calls that are made to Channex.
struct ChannexAPI: Sendable {
  static let tooManyRequests = 429
  private static let notFound = 404
  private static let timeout = Duration.seconds(20)
  /// An answer may repeat every value of a call among its warnings.
  private static let maxAnswerBytes = 32 << 20
  private static let oldestFirst = "order%5Binserted_at%5D=asc"

  let turn: Turn
  let propertyID: String

  /// One page of the revisions that have not been acknowledged, oldest first. Pages count from 1.
  func feed(page: Int) async throws -> RevisionFeed {
    try await list(ChannexRoute.Path.feed.rawValue, page: page, parameters: [Self.oldestFirst])
  }

  /// One page of all the revisions since an instant, oldest first, including those that have left
  /// the feed.
  func revisions(since start: Instant, page: Int) async throws -> RevisionFeed {
    // Channex's times are in UTC, and do not say so.
    let time = Instant(seconds: start.seconds).description.dropLast().replacing(":", with: "%3A")
    let parameters = [Self.oldestFirst, "filter%5Binserted_at%5D%5Bgte%5D=\(time)"]
    return try await list("booking_revisions", page: page, parameters: parameters)
  }

  func ratePlans(page: Int) async throws -> RatePlanPage {
    try await list(ChannexRoute.Path.ratePlans.rawValue, page: page)
  }

  func acknowledge(revision id: String) async throws {
    let segment = id.addingPercentEncoding(withAllowedCharacters: .alphanumerics.union(["-"])) ?? ""
    do {
      _ = try await call("booking_revisions/\(segment)/ack", body: Array("{}".utf8))
    } catch let fault as RemoteFault where fault.status == Self.notFound {
      // Channex no longer has it, so it will not come again.
    }
  }

  /// Sends availability or restrictions.
  func update(_ path: ChannexRoute.Path, body: [UInt8]) async throws -> UpdateReceipt {
    try Self.decode(await call(path.rawValue, body: body), from: path.rawValue)
  }

  private func list<Page: Decodable>(_ path: String, page: Int, parameters: [String] = [])
    async throws -> Page
  {
    let common = [
      "filter%5Bproperty_id%5D=\(propertyID)", "pagination%5Bpage%5D=\(page)",
      "pagination%5Blimit%5D=\(RevisionFeed.pageSize)",
    ]
    let query = "?" + (common + parameters).joined(separator: "&")
    return try Self.decode(await call(path, query: query), from: path)
  }

  private func call(_ path: String, query: String = "", body: [UInt8]? = nil) async throws
    -> [UInt8]
  {
    let base = turn.url.text.hasSuffix("/") ? turn.url.text : turn.url.text + "/"
    guard let url = WebAddress(base + path + query) else { throw ConnectionRefusal.urlRefused }
    var request = OutgoingRequest(url, timeout: Self.timeout, maxAnswerBytes: Self.maxAnswerBytes)
    request.body = body
    request.headers = [("user-api-key", turn.secrets.key ?? ""), ("Accept", "application/json")]
    if body != nil { request.headers.append(("Content-Type", "application/json")) }
    let answer = try await turn.tools.client.send(request)
    guard answer.isSuccess else {
      let advice = [401, 403].contains(answer.status) ? " Check api_key and property_id." : ""
      throw RemoteFault("Channex answered \(answer.status) to /\(path).\(advice)", answer: answer)
    }
    return answer.body
  }

  /// The decoder's own message is dropped, since it can quote the answer, card data and all.
  private static func decode<Value: Decodable>(_ body: [UInt8], from path: String) throws -> Value {
    guard let value = try? JSONDecoder.channex.decode(Value.self, from: Data(body)) else {
      throw RemoteFault(
        "The answer to /\(path) is not what Channex sends. Check that the url ends in /api/v1.")
    }
    return value
  }
}
