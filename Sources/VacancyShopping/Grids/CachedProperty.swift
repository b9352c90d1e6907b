import Telemetry
import VacancyDomain
import VacancyStore

/// What a server holds of one property.
struct CachedProperty: Sendable {
  /// How long a change may wait before the month view says `stale`.
  private static let staleAfter = Duration.seconds(5)

  /// The grids that a worker published, which calendars and searches read.
  var published: Snapshot?
  /// Grids built from what is stored, which quotes and bookings read, and calendars where none are
  /// published.
  var live: Snapshot?
  /// What the database last said of the property's revisions, and when.
  var status: (known: GridStatus, at: Uptime)?
  /// Whether the watcher is keeping `status` current.
  var isWatched = false
  /// When the watcher last found no news that `status` lacks.
  var confirmedAt: Uptime?

  /// About how many bytes its grids take. The two kinds share nearly all of theirs.
  var footprint: Int {
    let ofPublished = published?.footprint() ?? 0
    let ofLiveAlone = live?.footprint(beside: published) ?? 0
    return ofPublished + ofLiveAlone
  }

  /// The revision of `published`, if those are known to be the latest grids.
  var readyRevision: Int? {
    guard isWatched, let held = published?.revision, let latest = status?.known.publishedRevision
    else { return nil }
    return latest > 0 && held >= latest ? held : nil
  }

  /// Whether something that a snapshot does not show has waited too long, or might have.
  func isStale(_ snapshot: Snapshot, at now: Uptime) -> Bool {
    guard let (status, readAt) = status else { return true }
    let knownRightAt = max(readAt, confirmedAt ?? readAt)
    guard now - knownRightAt <= Self.staleAfter else { return true }
    func hasWaitedTooLong(since start: Instant?) -> Bool {
      guard let start else { return false }
      // The wait until the status was read is by the database's clock, and the rest by ours.
      let waited = (status.now - start) + (now - readAt)
      return waited > Self.staleAfter
    }
    guard snapshot.isPublished else { return hasWaitedTooLong(since: snapshot.nextExpiry) }
    if hasWaitedTooLong(since: status.firstExpiry) { return true }
    return snapshot.revision < status.revision && hasWaitedTooLong(since: status.unbuiltSince)
  }
}
