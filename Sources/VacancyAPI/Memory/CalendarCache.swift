import Foundation
import VacancyDomain

/// Month views as they were sent, and the requests that are waiting for one to be made.
///
/// Unchecked because `lock` guards all that changes.
final class CalendarCache: @unchecked Sendable {
  /// A request, as far as it can be told from others before its property is known.
  struct Key: Hashable, Sendable {
    let property: String
    let question: CalendarQuery
    let gzip: Bool
  }

  /// All else that a month view's bytes depend on.
  struct Edition: Equatable {
    private let revision: Int
    private let nextExpiry: Instant?
    private let isPublished: Bool
    private let isStale: Bool
    private let clock: PropertyClock

    init(_ shelf: GridView) {
      (revision, nextExpiry) = (shelf.snapshot.revision, shelf.snapshot.nextExpiry)
      (isPublished, isStale, clock) = (shelf.snapshot.isPublished, shelf.isStale, shelf.clock)
    }
  }

  typealias Entry = (edition: Edition, view: Representation)

  /// Its key, its headers, and what the allocator adds.
  private static let overhead = 1400

  let isOn: Bool
  private let lock = NSLock()
  private var views: ByteCache<Key, Entry>
  private var waiting: [Key: [Call]] = [:]

  /// With no capacity it is off, and every request is worked out for itself.
  init(capacity: Int) {
    isOn = capacity > 0
    views = ByteCache(capacity: capacity)
  }

  var size: Int { lock.withLock { views.size } }

  /// The last edition that was sent, which may be out of date.
  subscript(key: Key) -> Entry? { isOn ? lock.withLock { views.read(key) } : nil }

  func store(_ entry: Entry, for key: Key) {
    if isOn { lock.withLock { views.store(entry, size: entry.view.response.size + Self.overhead, for: key) } }
  }

  func removeAll() { lock.withLock { views.removeAll() } }

  /// Returns true if an equal request is already being worked out, whose answer this call will share. Otherwise the
  /// caller must work it out, and give it to the `followers` too.
  func follow(_ key: Key, with call: Call) -> Bool {
    isOn
      && lock.withLock {
        guard waiting[key]?.append(call) == nil else { return true }
        waiting[key] = []
        return false
      }
  }

  func followers(of key: Key) -> [Call] { isOn ? lock.withLock { waiting.removeValue(forKey: key) ?? [] } : [] }
}
