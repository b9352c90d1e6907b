import Synchronization

/// Bounds the memory of the long answers that clients have yet to read, on all of a server's event
/// loops.
///
/// Room is made by dropping connections: first those that have stopped reading, then those of
/// whoever holds most.
package final class UnreadAnswers: Sendable {
  private struct Entry {
    let client: Client
    let size: Int
    var isStalled = false
  }

  private struct State {
    var entries: [ObjectIdentifier: Entry] = [:]
    var bytesOfPeer = Counts<UInt128>()
    var bytes = 0

    /// All that an answer's subscriber holds, and then its own size.
    func weight(of entry: Entry) -> (Int, Int) {
      (bytesOfPeer[entry.client.peer.subscriber], entry.size)
    }

    func shouldGo(_ entry: Entry, after other: Entry) -> Bool {
      entry.isStalled == other.isStalled ? weight(of: entry) < weight(of: other) : other.isStalled
    }

    mutating func insert(_ entry: Entry) {
      entries[ObjectIdentifier(entry.client)] = entry
      bytesOfPeer.add(entry.size, to: entry.client.peer.subscriber)
      bytes += entry.size
    }

    mutating func remove(_ client: Client) {
      guard let entry = entries.removeValue(forKey: ObjectIdentifier(client)) else { return }
      bytesOfPeer.add(-entry.size, to: client.peer.subscriber)
      bytes -= entry.size
    }
  }

  /// An answer of up to this many bytes counts as part of its connection.
  static let smallSize = 16 << 10

  private let capacity: Int
  private let state = Mutex(State())

  /// The capacity is in bytes.
  package init(capacity: Int) { self.capacity = capacity }

  package var bytes: Int { state.withLock { $0.bytes } }

  /// Whether an answer can be let in without dropping a client that is reading, and holds no more
  /// than this one would.
  func hasRoom(for size: Int, to client: Client) -> Bool {
    guard size > Self.smallSize else { return true }
    return state.withLock { state in
      guard state.bytes + size > capacity else { return true }
      let subscriber = client.peer.subscriber
      let ownBytes = state.bytesOfPeer[subscriber] + size
      let staying = state.entries.values.filter { entry in
        let holder = entry.client.peer.subscriber
        let holdsMore =
          holder == subscriber ? entry.size > 2 * size : state.bytesOfPeer[holder] > ownBytes
        return !entry.isStalled && !holdsMore
      }
      return staying.isEmpty || staying.map(\.size).reduce(size, +) <= capacity
    }
  }

  /// Counts an answer until it is removed, and drops other clients until all fit. One alone always
  /// fits.
  func add(_ size: Int, for client: Client) {
    let evicted = state.withLock { state in
      var evicted: [Client] = []
      while state.bytes + size > capacity {
        guard let worst = state.entries.values.max(by: state.shouldGo) else { break }
        state.remove(worst.client)
        evicted.append(worst.client)
      }
      state.insert(Entry(client: client, size: size))
      return evicted
    }
    for client in evicted { client.evict() }
  }

  func note(_ client: Client, isStalled: Bool) {
    state.withLock { $0.entries[ObjectIdentifier(client)]?.isStalled = isStalled }
  }

  func remove(_ client: Client) { state.withLock { $0.remove(client) } }
}
