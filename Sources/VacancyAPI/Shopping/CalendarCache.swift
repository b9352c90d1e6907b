import Foundation
import HTTPServer
import VacancyDomain
import VacancyShopping

/// Month views as they were sent, and the requests that are waiting for one to be made.
///
/// Unchecked because `lock` guards all that changes.
final class CalendarCache: @unchecked Sendable {
  /// A request, as far as it can be told from others before its property is known. It is looked up
  /// several times, so it is a class that is hashed once.
  final class Key: Hashable, Sendable {
    let property: String
    let query: CalendarQuery
    let gzip: Bool
    /// Whether it is in the few words that an agent gets.
    let isBrief: Bool
    private let hash: Int

    init(property: String, query: CalendarQuery, gzip: Bool, isBrief: Bool = false) {
      self.property = property
      self.query = query
      self.gzip = gzip
      self.isBrief = isBrief
      var hasher = Hasher()
      hasher.combine(property)
      hasher.combine(query)
      hasher.combine(gzip)
      hasher.combine(isBrief)
      hash = hasher.finalize()
    }

    func hash(into hasher: inout Hasher) { hasher.combine(hash) }

    static func == (left: Key, right: Key) -> Bool {
      if left === right { return true }
      return left.hash == right.hash && left.property == right.property && left.query == right.query
        && left.gzip == right.gzip && left.isBrief == right.isBrief
    }
  }

  /// All else that a month view's bytes depend on.
  struct Edition: Equatable {
    private let revision: Int
    private let nextExpiry: Instant?
    private let isPublished: Bool
    private let isStale: Bool
    private let clock: PropertyClock

    init(_ grids: GridView) {
      revision = grids.snapshot.revision
      nextExpiry = grids.snapshot.nextExpiry
      isPublished = grids.snapshot.isPublished
      isStale = grids.isStale
      clock = grids.clock
    }
  }

  typealias Entry = (edition: Edition, view: Representation)

  /// The bytes of an entry's key and headers, and of what the allocator adds.
  private static let overhead = 1400

  private let isOn: Bool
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
    if isOn {
      lock.withLock { views.store(entry, size: entry.view.size + Self.overhead, for: key) }
    }
  }

  func removeAll() { lock.withLock { views.removeAll() } }

  /// Returns true if an equal request is already being worked out, whose answer this call will
  /// share. Otherwise the caller must work it out, and give it to the `followers` too.
  func follow(_ key: Key, with call: Call) -> Bool {
    guard isOn else { return false }
    return lock.withLock {
      guard waiting[key] != nil else {
        waiting[key] = []
        return false
      }
      waiting[key]?.append(call)
      return true
    }
  }

  /// Whether any call that is sharing a month view still has its caller.
  func isAwaitedByFollowers(_ key: Key) -> Bool {
    lock.withLock { waiting[key, default: []].contains { !$0.exchange.isAbandoned } }
  }

  /// Ends the wait for a month view, and returns the calls that were sharing it.
  func followers(of key: Key) -> [Call] {
    guard isOn else { return [] }
    return lock.withLock { waiting.removeValue(forKey: key) ?? [] }
  }
}
