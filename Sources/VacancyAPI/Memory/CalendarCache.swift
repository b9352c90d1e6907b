import Foundation
import VacancyDomain

/// Month views as they were sent, and the requests that are waiting for one to be made.
///
/// Unchecked because `lock` guards all that changes.
final class CalendarCache: @unchecked Sendable {
  /// All that a month view's bytes depend on.
  struct Key: Hashable {
    private let property: String
    private let revision: Int
    private let nextExpiry: Instant?
    private let isPublished: Bool
    private let isStale: Bool
    private let clock: PropertyClock
    private let shape: CalendarShape
    private let gzip: Bool
    let selection: Selection

    init(_ miss: Miss, on shelf: Shelf) throws(Refusal) {
      (property, shape, gzip) = (miss.property, miss.question.shape, miss.gzip)
      (revision, nextExpiry, isPublished) = (
        shelf.snapshot.revision, shelf.snapshot.nextExpiry, shelf.snapshot.isPublished
      )
      (isStale, clock) = (shelf.isStale, shelf.clock)
      selection = try Selection(miss.question.wishes, at: shelf.snapshot.property)
    }
  }

  /// A request, as far as it can be told from others before its property is known.
  struct Miss: Hashable, Sendable {
    let property: String
    let question: CalendarQuestion
    let gzip: Bool
  }

  /// Its key, its headers, and what the allocator adds.
  private static let overhead = 1400

  let isOn: Bool
  private let lock = NSLock()
  private var views: ByteCache<Key, Representation>
  private var waiting: [Miss: [Call]] = [:]

  /// With no capacity it is off, and every request is worked out for itself.
  init(capacity: Int) {
    isOn = capacity > 0
    views = ByteCache(capacity: capacity)
  }

  var size: Int { lock.withLock { views.size } }

  subscript(key: Key) -> Representation? { isOn ? lock.withLock { views.read(key) } : nil }

  func store(_ view: Representation, for key: Key) {
    if isOn { lock.withLock { views.store(view, size: view.response.size + Self.overhead, for: key) } }
  }

  func removeAll() { lock.withLock { views.removeAll() } }

  /// Returns true if an equal request is already being worked out, whose answer this call will share. Otherwise the
  /// caller must work it out, and give it to the `followers` too.
  func follow(_ miss: Miss, with call: Call) -> Bool {
    isOn
      && lock.withLock {
        guard waiting[miss]?.append(call) == nil else { return true }
        waiting[miss] = []
        return false
      }
  }

  func followers(of miss: Miss) -> [Call] { isOn ? lock.withLock { waiting.removeValue(forKey: miss) ?? [] } : [] }
}
