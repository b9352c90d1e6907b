import Foundation
import HTTPClient
import VacancyDomain
import VacancyStore

/// The calls that a connection's turn makes to Channex.
struct ChannexAPI: Sendable {
  static let tooManyRequests = 429
  private static let notFound = 404
  private static let oldestFirst = "order%5Binserted_at%5D=asc"

  let turn: Turn
  let propertyID: String

  private var account: ChannexAccount {
    ChannexAccount(url: turn.url, key: turn.secrets.key ?? "", client: turn.tools.client)
  }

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
      _ = try await account.call("booking_revisions/\(segment)/ack", body: Array("{}".utf8))
    } catch let fault as RemoteFault where fault.status == Self.notFound {
      // Channex no longer has it, so it will not come again.
    }
  }

  /// Sends availability or restrictions.
  func update(_ path: ChannexRoute.Path, body: [UInt8]) async throws -> UpdateReceipt {
    try await account.read(path.rawValue, body: body)
  }

  private func list<Page: Decodable>(_ path: String, page: Int, parameters: [String] = [])
    async throws -> Page
  {
    let common = [
      "filter%5Bproperty_id%5D=\(propertyID)", "pagination%5Bpage%5D=\(page)",
      "pagination%5Blimit%5D=\(RevisionFeed.pageSize)",
    ]
    let query = "?" + (common + parameters).joined(separator: "&")
    return try await account.read(path, query: query)
  }
}
