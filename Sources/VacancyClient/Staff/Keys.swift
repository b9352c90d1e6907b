import Foundation

/// A key with which a program calls the API.
public struct APIKey: Hashable, Sendable, Decodable, Identifiable {
  /// What the routes know it by.
  public let id: Int
  /// What it may do.
  public let scope: Code<Scope>
  /// The name that history gives its writes.
  public let name: String?
  /// The code of the one property that it is good for. Nil for all.
  public let property: String?
  /// For a feed: the room type's code.
  public let room: String?
  /// For a feed: the subscriber's name.
  public let feed: String?
  /// When it was made.
  public let createdAt: Date
  /// Who made it, if that is known.
  public let createdBy: String?
  /// When it was revoked, if it has been.
  public let revokedAt: Date?
  /// For a feed: whether it has ever been read.
  public let hasReadFeed: Bool
  /// The key itself. Only the answer that creates it has it, so keep it.
  public let secret: String?
  /// For a feed that has just been made: its address, or its path if the server knows no address.
  public let feedUrl: String?
}

// Each call needs a client with an `admin` key. That of one property reaches only its own.

extension APIClient {
  /// The keys, without their secrets.
  public func keys() async throws -> [APIKey] {
    let list: Keys = try await withoutLanguage.send("GET", ["keys"])
    return list.keys
  }

  /// Makes a key, by default with the caller's own reach. A feed's names its `room` and `feed`.
  public func createKey(
    _ scope: Code<Scope>, name: String? = nil, reach: Reach? = nil, room: String? = nil,
    feed: String? = nil
  ) async throws -> APIKey {
    let key = NewKey(scope: scope, name: name, property: reach, room: room, feed: feed)
    return try await withoutLanguage.send("POST", ["keys"], body: key)
  }

  /// Revokes a key for good.
  public func revokeKey(_ id: APIKey.ID) async throws {
    try await withoutLanguage.call("DELETE", ["keys", String(id)])
  }
}

private struct Keys: Decodable {
  let keys: [APIKey]
}

private struct NewKey: Encodable {
  let scope: Code<Scope>
  let name: String?
  let property: Reach?
  let room: String?
  let feed: String?
}
