import Synchronization
import VacancyDomain

/// The offers that searches have worked out, within a budget. All searches for the same party,
/// length of stay and month share one table, whatever their dates.
package final class OfferCache: Sendable {
  struct Key: Hashable, Sendable {
    let criteria: Criteria
    let month: Month
    let nights: Int
  }

  /// One property's offers, and all that they depend on besides the key.
  struct Entry: Sendable {
    let offers: MonthOffers
    let revision: Int
    /// While the property's clock stays as it was.
    let period: Range<Instant>
  }

  struct Table: Sendable {
    /// The bytes that a table takes before it has any entries, with its key.
    private static let emptySize = 300

    /// By property.
    private var entries: [String: Entry] = [:]
    private var offerBytes = 0

    fileprivate var footprint: Int {
      // A dictionary keeps a quarter of its places empty.
      let places = entries.capacity * 4 / 3
      return Self.emptySize + offerBytes + places * MemoryLayout<(String, Entry)>.stride
    }

    func offers(of property: String, revision: Int, at now: Instant) -> MonthOffers? {
      guard let entry = entries[property], entry.revision == revision, entry.period.contains(now)
      else { return nil }
      return entry.offers
    }

    fileprivate mutating func put(_ entry: Entry, for property: String) {
      let replaced = entries.updateValue(entry, forKey: property)
      offerBytes += entry.offers.footprint - (replaced?.offers.footprint ?? 0)
    }
  }

  private struct State {
    var tables: ByteCache<Key, Table>
    var timesEmptied = 0
  }

  private let state: Mutex<State>

  init(capacity: Int) { state = Mutex(State(tables: ByteCache(capacity: capacity))) }

  /// In bytes.
  package var size: Int { state.withLock { $0.tables.size } }

  /// A search reads this before any grids, and hands it back with its entries.
  var generation: Int { state.withLock { $0.timesEmptied } }

  /// It is `nil` the first time that a key is asked for, since a table is not worth filling for one
  /// search.
  func table(for key: Key) -> Table? {
    state.withLock { state in
      if let table = state.tables.read(key) { return table }
      state.tables.store(Table(), size: Table().footprint, for: key)
      return nil
    }
  }

  /// Drops the entries if the cache has been emptied since `generation`, as they may come from the
  /// grids of before.
  func add(_ entries: [(property: String, entry: Entry)], for key: Key, generation: Int) {
    state.withLock { state in
      guard generation == state.timesEmptied, var table = state.tables.peek(key) else { return }
      for (property, entry) in entries { table.put(entry, for: property) }
      state.tables.store(table, size: table.footprint, for: key)
    }
  }

  /// Call it after emptying the grid cache.
  package func removeAll() {
    state.withLock { state in
      state.tables.removeAll()
      state.timesEmptied += 1
    }
  }
}
