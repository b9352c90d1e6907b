import VacancyDomain
import VacancyStore

extension ChannexTurn {
  /// A longer feed is left to the next turn, so that changes go out in between.
  private static let maxPagesInTurn = 20

  /// Stores each revision in the feed, and only then acknowledges it.
  mutating func receiveBookings() async throws {
    try await placeKeptRevisions()
    var seen: Set<String> = []
    var page = 1
    var isAtEnd = false
    for _ in 0..<Self.maxPagesInTurn where !isAtEnd {
      let feed = try await api.feed(page: page)
      noteSuccessfulCall()
      let fresh = try ownRevisions(in: feed).filter { seen.insert($0.id).inserted }
      try await store(fresh)
      for (id, _) in fresh { try await api.acknowledge(revision: id) }
      isAtEnd = !feed.hasPages(after: page)
      // Those that were acknowledged have left the feed, and others have moved up into this page.
      if fresh.isEmpty { page += 1 }
    }
    self[.feed].dueAt = turn.now.adding(seconds: isAtEnd ? settings.pollSeconds : 1)
  }

  /// Oldest first. The feed is asked for this property alone, but another's revision must never be acknowledged.
  private func ownRevisions(in feed: RevisionFeed) throws -> [(id: String, revision: Revision)] {
    let own = feed.revisions.filter { revision in
      revision.propertyId == nil || revision.propertyId?.lowercased() == settings.propertyID
    }
    let now = turn.now
    let oldestFirst = own.sorted { first, second in (first.time ?? now) < (second.time ?? now) }
    return try oldestFirst.map { revision in
      guard let id = revision.id else { throw RemoteFault("Channex sent a booking revision with no id.") }
      return (id, revision)
    }
  }

  private mutating func store(_ revisions: [(id: String, revision: Revision)]) async throws {
    guard !revisions.isEmpty else { return }
    makeDue(.availability)
    for (id, revision) in revisions {
      try await writing { [now = turn.now] writer in try writer.receive(revision, id: id, at: now) }
    }
    try await refreshWarnings()
  }

  /// The mapping or the settings may have been mended since these came.
  private mutating func placeKeptRevisions() async throws {
    let kept = try await refreshWarnings().filter { $0.document != nil }
    guard !kept.isEmpty else { return }
    let property = try await turn.query { [key = turn.lease.property] in try $0.property(key) }
    for row in kept {
      let hasChanged = try await writing { writer in try writer.placeAgain(row, at: property) }
      if hasChanged { makeDue(.availability) }
    }
    try await refreshWarnings()
  }

  @discardableResult
  private mutating func refreshWarnings() async throws -> [StoredRevision] {
    let rows = try await turn.query { [key = turn.lease.property, id = settings.propertyID] session in
      try session.revisionsWithWarnings(from: id, at: key)
    }
    self[.feed].warnings = rows.reversed().compactMap(\.warning).abridged
    return rows
  }

  private func writing<Value: Sendable>(_ body: @escaping @Sendable (RevisionWriter) throws -> Value) async throws
    -> Value
  {
    try await turn.importing { [turn, settings] importer in
      try body(RevisionWriter(importer: importer, database: turn.tools.database, lease: turn.lease, settings: settings))
    }
  }
}
