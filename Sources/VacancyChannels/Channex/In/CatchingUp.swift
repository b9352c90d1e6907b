import VacancyDomain
import VacancyStore

/// Channex keeps a revision in its feed for only half an hour. After that it is only in the list of
/// all revisions.
extension ChannexTurn {
  private static let secondsInFeed = 1800
  /// Less than that, for the difference between Channex's clock and ours.
  private static let longestSafeGap = Duration.seconds(1500)
  /// Revisions are remembered for this long at least, so none that is older can be told from a new
  /// one.
  private static let maxSecondsBetweenConnections = 29 * 86_400
  private static let maxListedPages = 1000

  /// Stores the revisions that may have left the feed since it was last read, and adds a fault for
  /// each that fails.
  mutating func receiveMissedBookings(faults: inout [any Error]) async throws {
    let readAt = try await lastRead()
    self[.feed].readAt = readAt
    guard turn.now - readAt > Self.longestSafeGap else { return }

    let start = readAt.adding(seconds: -Self.secondsInFeed)
    for page in 1...Self.maxListedPages {
      let list = try await api.revisions(since: start, page: page)
      noteSuccessfulCall()
      // Channex does not document the filter for this list, so it is applied here too.
      let recent = ownRevisions(in: list).filter { $0.time ?? start >= start }
      let storedIDs = try await store(unstored(among: recent), faults: &faults)
      for id in storedIDs { try await api.acknowledge(revision: id) }
      guard list.hasPages(after: page) else { return }
    }
    throw RemoteFault(.other, "Channex's list of booking revisions does not end.")
  }

  /// A new connection carries on from an earlier one to the same Channex property, or else starts
  /// when it was made.
  private func lastRead() async throws -> Instant {
    if let known = self[.feed].readAt ?? turn.claim.status.lastSuccess { return known }
    let createdAt = turn.claim.createdAt
    let lastStored = try await turn.query {
      [key = turn.lease.property, id = settings.propertyID] session in
      try session.lastRevisionTime(from: id, at: key)
    }
    guard let lastStored else { return createdAt }
    return max(lastStored, createdAt.adding(seconds: -Self.maxSecondsBetweenConnections))
  }

  /// One with no id never leaves the list, so it would keep the connection failing for good. It is
  /// given one.
  private func unstored(among listed: [Revision]) async throws -> [Revision] {
    let revisions = listed.map { revision in
      var named = revision
      named.id =
        revision.id ?? "\(revision.bookingId ?? "booking")-\(revision.insertedAt ?? "undated")"
      return named
    }
    let stored = try await turn.query {
      [key = turn.lease.property, ids = revisions.compactMap(\.id)] session in
      try session.storedRevisionIDs(among: ids, at: key)
    }
    return revisions.filter { !stored.contains($0.id ?? "") }
  }
}
