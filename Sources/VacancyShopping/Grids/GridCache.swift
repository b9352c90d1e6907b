import Foundation
import Telemetry
import VacancyDomain
import VacancyStore

/// The properties that a server holds in memory, within a budget.
///
/// Unchecked because `lock` guards all that changes.
package final class GridCache: @unchecked Sendable {
  /// A snapshot with more has been asked for months far outside any horizon, and starts afresh.
  private static let maxMonths = 60
  /// A property that nobody has looked at for this long is no longer polled.
  private static let attentionSpan = Duration.seconds(10)
  /// The bytes that a property takes before it has any grids.
  private static let slotSize = 600
  /// Searches that took the lock for each property would keep waking each other. This many hold up
  /// no event loop.
  private static let readAtOnce = 100

  private final class Slot {
    var property = CachedProperty()
    var lookedAt = Uptime.now
  }

  private let lock = NSLock()
  private var slots: ByteCache<String, Slot>
  private var watched: Set<String> = []
  /// The watched properties that `nextWatchedKeys` has yet to come to.
  private var restOfRound: [String] = []
  private var confirmedAt: Uptime?

  init(capacity: Int) { slots = ByteCache(capacity: capacity) }

  /// In bytes.
  package var size: Int { lock.withLock { slots.size } }

  /// The grids that were last built from a property's stored data. They may be out of date.
  package func liveSnapshot(of key: String) -> Snapshot? { property(key).live }

  /// The time-zone rules that its grids carry, each once.
  var zones: [ZoneRules] {
    var zones: [ObjectIdentifier: ZoneRules] = [:]
    for slot in lock.withLock({ Array(slots.values) }) {
      // The lock is taken for each, so that a large cache holds up no event loop.
      let cached = lock.withLock { slot.property }
      for case let snapshot? in [cached.published, cached.live] {
        zones[ObjectIdentifier(snapshot.property.zone)] = snapshot.property.zone
      }
    }
    return Array(zones.values)
  }

  /// With `lookingAt`, the property counts as being looked at in a calendar or a search.
  func property(_ key: String, lookingAt now: Uptime? = nil) -> CachedProperty {
    lock.lock()
    defer { lock.unlock() }
    guard let slot = slots.read(key) else { return CachedProperty() }
    if let now { slot.lookedAt = now }
    var property = slot.property
    if property.isWatched { property.confirmedAt = confirmedAt }
    return property
  }

  /// The `readyRevision` of each of these properties, which all count as being looked at.
  func readyRevisions(of keys: ArraySlice<String>, lookingAt now: Uptime) -> [Int?] {
    var revisions: [Int?] = []
    revisions.reserveCapacity(keys.count)
    for start in stride(from: keys.startIndex, to: keys.endIndex, by: Self.readAtOnce) {
      lock.withLock {
        for key in keys[start...].prefix(Self.readAtOnce) {
          let slot = slots.read(key)
          slot?.lookedAt = now
          revisions.append(slot?.property.readyRevision)
        }
      }
    }
    return revisions
  }

  /// Keeps a snapshot, unless a later one is held: no reader goes back a revision.
  package func keep(_ snapshot: Snapshot) {
    let key = snapshot.property.code.key
    lock.withLock {
      let slot = slots.read(key) ?? Slot()
      var snapshot = snapshot
      for case let held? in [slot.property.published, slot.property.live] {
        snapshot.shareMemory(with: held)
      }
      if snapshot.isPublished {
        slot.property.published = Self.combine(snapshot, with: slot.property.published)
      } else {
        slot.property.live = Self.combine(snapshot, with: slot.property.live)
      }
      slots.store(slot, size: Self.slotSize + slot.property.footprint, for: key)
    }
  }

  private static func combine(_ snapshot: Snapshot, with held: Snapshot?) -> Snapshot? {
    var kept = snapshot
    if let held {
      if held.epoch == snapshot.epoch, held.revision > snapshot.revision { return held }
      if held.showsTheSame(as: snapshot) { kept = held.merging(snapshot) }
    }
    return kept.monthCount > maxMonths ? nil : kept
  }

  /// Takes in what the database said of some properties, and starts to watch them. One with no
  /// status does not exist.
  func note(_ statuses: [String: GridStatus], of keys: some Sequence<String>) {
    let now = Uptime.now
    for key in keys {
      // The lock is taken for each, so that a long list holds up no event loop.
      lock.withLock {
        if let status = statuses[key] { note(status, of: key, at: now) } else { forget(key) }
      }
    }
  }

  private func note(_ status: GridStatus, of key: String, at now: Uptime) {
    let known = slots.peek(key)
    let slot = known ?? Slot()
    if known == nil { slots.store(slot, size: Self.slotSize, for: key) }
    if !slot.property.isWatched {
      slot.property.isWatched = true
      slot.lookedAt = now
    }
    watched.insert(key)
    // Of two answers that crossed, the later one stands.
    if let held = slot.property.status?.known, held.isLater(than: status) { return }
    slot.property.status = (status, now)
  }

  private func forget(_ key: String) {
    if slots.peek(key) != nil { slots.store(Slot(), size: Self.slotSize, for: key) }
    watched.remove(key)
  }

  /// Those of these properties that are being watched.
  func watchedKeys(among named: Set<String>) -> Set<String> {
    lock.withLock { named.filter(watched.contains) }
  }

  /// Goes round the watched properties, a few at each call. Those that nobody has looked at lately
  /// stop being watched.
  func nextWatchedKeys(upTo maxCount: Int) -> [String] {
    let now = Uptime.now
    return lock.withLock {
      if restOfRound.isEmpty || watched.count <= maxCount { restOfRound = Array(watched) }
      let keys = Array(restOfRound.suffix(maxCount))
      restOfRound.removeLast(keys.count)
      return keys.filter { key in
        let slot = slots.peek(key)
        if let slot, slot.property.isWatched, now - slot.lookedAt < Self.attentionSpan {
          return true
        }
        slot?.property.isWatched = false
        watched.remove(key)
        return false
      }
    }
  }

  /// Notes that every watched property's status was right at this time, however long ago it was
  /// read.
  func confirmStatuses(asOf time: Uptime) { lock.withLock { confirmedAt = time } }

  func removeAll() {
    lock.withLock {
      slots.removeAll()
      watched = []
      restOfRound = []
    }
  }
}

extension GridStatus {
  fileprivate func isLater(than other: GridStatus) -> Bool {
    (revision, publishedRevision) > (other.revision, other.publishedRevision)
  }
}
