import Foundation
import HTTPServer
import VacancyDomain
import VacancyStore

/// What a server holds of one property.
struct CachedProperty: Sendable {
  /// How long a change may wait before the month view says `stale`.
  private static let staleAfter = Duration.seconds(5)

  /// The grids that a worker published, which calendars and searches read.
  var published: Snapshot?
  /// Grids built from what is stored, which quotes and bookings read, and calendars where none are published.
  var live: Snapshot?
  var status: (known: GridStatus, at: Uptime)?
  /// Whether the watcher is keeping `status` current.
  var isWatched = false

  /// Whether something that a snapshot does not show has waited too long, or might have.
  func isStale(_ snapshot: Snapshot, at now: Uptime) -> Bool {
    guard let (status, checkedAt) = status, now - checkedAt <= Self.staleAfter else { return true }
    let hasWaited = { (since: Instant?) in since.map { status.now - $0 + (now - checkedAt) > Self.staleAfter } ?? false
    }
    guard snapshot.isPublished else { return hasWaited(snapshot.nextExpiry) }
    return hasWaited(status.firstExpiry) || snapshot.revision < status.revision && hasWaited(status.unbuiltSince)
  }
}

/// The properties that a server holds in memory, within a budget.
///
/// Unchecked because `lock` guards all that changes.
final class GridCache: @unchecked Sendable {
  /// A snapshot with more has been asked for months far outside any horizon, and starts afresh.
  private static let maxMonths = 60
  /// A property that nobody has looked at for this long is no longer polled.
  private static let attentionSpan = Duration.seconds(10)

  private final class Slot {
    var holding = CachedProperty()
    var lookedAt = Uptime.now
  }

  private let lock = NSLock()
  private var slots: ByteCache<String, Slot>
  private var watched: Set<String> = []

  init(capacity: Int) { slots = ByteCache(capacity: capacity) }

  var size: Int { lock.withLock { slots.size } }

  /// With `lookingAt`, the property counts as being looked at in a calendar or a search.
  func holding(_ key: String, lookingAt now: Uptime? = nil) -> CachedProperty {
    lock.lock()
    defer { lock.unlock() }
    guard let slot = slots.read(key) else { return CachedProperty() }
    if let now { slot.lookedAt = now }
    return slot.holding
  }

  /// Keeps a snapshot, unless a later one is held: no reader goes back a revision.
  func keep(_ snapshot: Snapshot) {
    update(snapshot.property.code.key) { holding in
      let held = snapshot.isPublished ? holding.published : holding.live
      var kept: Snapshot? = snapshot
      if let held, held.history == snapshot.history, held.revision > snapshot.revision { return }
      if let held, held.showsTheSame(as: snapshot) {
        kept = held.merging(snapshot)
      }
      if kept?.monthCount ?? 0 > Self.maxMonths { kept = nil }
      if snapshot.isPublished { holding.published = kept } else { holding.live = kept }
    }
  }

  /// Takes in what the database said of some properties, and starts to watch them. One with no status does not exist.
  func note(_ statuses: [String: GridStatus], of keys: some Sequence<String>) {
    let now = Uptime.now
    for key in keys {
      lock.lock()
      defer { lock.unlock() }
      guard let status = statuses[key] else {
        if slots.peek(key) != nil { slots.store(Slot(), size: 200, for: key) }
        watched.remove(key)
        continue
      }
      let known = slots.peek(key)
      let slot = known ?? Slot()
      if known == nil { slots.store(slot, size: 200, for: key) }
      if !slot.holding.isWatched { (slot.holding.isWatched, slot.lookedAt) = (true, now) }
      watched.insert(key)
      // Of two answers that crossed, the later one stands.
      if let held = slot.holding.status?.known,
        (held.revision, held.publishedRevision) > (status.revision, status.publishedRevision)
      {
        continue
      }
      slot.holding.status = (status, now)
    }
  }

  /// The properties to poll: all that have been looked at lately, or those of them that are named.
  func watchedKeys(among named: Set<String>? = nil) -> [String] {
    let now = Uptime.now
    return lock.withLock {
      if let named { return named.filter(watched.contains).map(\.self) }
      watched = watched.filter { key in
        guard let slot = slots.peek(key) else { return false }
        slot.holding.isWatched = slot.holding.isWatched && now - slot.lookedAt < Self.attentionSpan
        return slot.holding.isWatched
      }
      return Array(watched)
    }
  }

  func removeAll() {
    lock.withLock {
      slots.removeAll()
      watched = []
    }
  }

  private func update(_ key: String, _ change: (inout CachedProperty) -> Void) {
    lock.withLock {
      let slot = slots.read(key) ?? Slot()
      change(&slot.holding)
      slots.store(
        slot, size: 200 + (slot.holding.published?.footprint ?? 0) + (slot.holding.live?.footprint ?? 0), for: key)
    }
  }
}
