import VacancyDomain
import VacancyStore

/// The last turns of a connection that has been removed.
extension ChannexTurn {
  /// With nothing to close, another system may be taking over, whose bookings must not be taken
  /// from the feed.
  private static let timeForTheLastRead = Duration.seconds(300)

  /// Once the rooms are closed, reads the feed for what was sold until then, and deletes the
  /// connection. Returns whether it has.
  mutating func endIfWoundUp(after removal: StoredConnection.Removal) async throws -> Bool {
    if removal.closesRooms {
      guard isClosed else { return false }
      try await readNow(.feed)
      // Channex changes its own counts at each revision, so one that has just come leaves more to
      // close.
      guard hasAllBookings, isClosed else { return false }
    } else {
      try await readNow(.feed)
      let failingSince = turn.claim.status.failingSince ?? turn.now
      guard hasAllBookings || turn.now - failingSince >= Self.timeForTheLastRead else {
        return false
      }
    }
    try await turn.write { [lease = turn.lease] session in
      _ = try session.removeConnection(lease.name, of: lease.property)
    }
    return true
  }

  private var isClosed: Bool {
    [self[.availability], self[.restrictions]].allSatisfy { route in
      route.fullSyncAt != nil && !route.wantsFullSync && route.unsent == 0
    }
  }
}
