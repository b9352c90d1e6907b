import VacancyDomain
import VacancyStore

extension ChannexTurn {
  /// A longer feed is left to the next turn, so that changes go out in between.
  private static let maxPagesInTurn = 20

  /// Stores each revision in the feed, and only then acknowledges it.
  ///
  /// Channex serves a revision for only half an hour, so one that cannot be stored must not hold up
  /// the others. It stays in the feed, and its fault is thrown once the rest are in.
  mutating func receiveBookings() async throws {
    let startedAt = turn.now
    var faults: [any Error] = []
    do {
      try await placeKeptRevisions()
    } catch  where !error.interruptsTurn {
      faults.append(error)
    }
    do {
      try await receiveMissedBookings(faults: &faults)
    } catch  where !error.interruptsTurn && !error.isTooManyRequests {
      faults.append(error)
    }
    var seen: Set<String> = []
    var page = 1
    var isAtEnd = false
    for _ in 0..<Self.maxPagesInTurn where !isAtEnd {
      let feed = try await api.feed(page: page)
      noteSuccessfulCall()
      let fresh = ownRevisions(in: feed).filter { seen.insert($0.id ?? "").inserted }
      let storedIDs = try await store(fresh, faults: &faults)
      for id in storedIDs { try await api.acknowledge(revision: id) }
      isAtEnd = !feed.hasPages(after: page)
      // Those that were acknowledged have left the feed, and others have moved up into this page.
      if storedIDs.isEmpty { page += 1 }
    }
    self[.feed].dueAt = turn.now.adding(seconds: isAtEnd ? settings.pollSeconds : 1)
    if let fault = faults.first { throw fault }
    guard isAtEnd else { return }
    self[.feed].readAt = startedAt
    hasAllBookings = true
  }

  /// Oldest first. The feed is asked for this property alone, but another's revision must never be
  /// acknowledged.
  func ownRevisions(in feed: RevisionFeed) -> [Revision] {
    let own = feed.revisions.filter { revision in
      revision.propertyId == nil || revision.propertyId?.lowercased() == settings.propertyID
    }
    let now = turn.now
    return own.sorted { first, second in (first.time ?? now) < (second.time ?? now) }
  }

  /// Returns the ids of those that are now stored, and adds a fault for each of the others.
  mutating func store(_ revisions: [Revision], faults: inout [any Error]) async throws -> [String] {
    guard !revisions.isEmpty else { return [] }
    makeDue(.availability)
    var storedIDs: [String] = []
    for revision in revisions {
      do {
        guard let id = revision.id else {
          throw RemoteFault(.other, "Channex sent a booking revision with no id.")
        }
        try await writing { [now = turn.now] writer in try writer.receive(revision, id: id, at: now)
        }
        storedIDs.append(id)
      } catch  where !error.interruptsTurn {
        faults.append(error)
      }
    }
    try await refreshWarnings()
    return storedIDs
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
    let rows = try await turn.query {
      [key = turn.lease.property, id = settings.propertyID] session in
      try session.revisionsWithWarnings(from: id, at: key)
    }
    self[.feed].warnings = rows.reversed().compactMap(\.warning).abridged
    return rows
  }

  private func writing<Value: Sendable>(
    _ body: @escaping @Sendable (RevisionWriter) throws -> Value
  ) async throws
    -> Value
  {
    try await turn.importing { [turn, settings] importer in
      try body(
        RevisionWriter(
          importer: importer, database: turn.tools.database, lease: turn.lease, settings: settings))
    }
  }
}
