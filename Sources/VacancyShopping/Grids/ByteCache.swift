/// A dictionary that keeps to a size in bytes. To make room it drops the oldest entries that have
/// not been read since it last looked, so that a flood of one-off entries does not push out those
/// in steady use.
package struct ByteCache<Key: Hashable, Value> {
  private final class Entry {
    var value: Value
    var size: Int
    var wasRead = false

    init(_ value: Value, size: Int) {
      self.value = value
      self.size = size
    }
  }

  private let capacity: Int
  private var entries: [Key: Entry] = [:]
  /// Every key once, oldest first, from the index `oldest` on.
  private var queue: [Key] = []
  private var oldest = 0
  package private(set) var size = 0

  package init(capacity: Int) { self.capacity = capacity }

  var values: some Sequence<Value> { entries.values.lazy.map(\.value) }

  package func read(_ key: Key) -> Value? {
    guard let entry = entries[key] else { return nil }
    entry.wasRead = true
    return entry.value
  }

  /// Looks at an entry without counting it as read.
  package func peek(_ key: Key) -> Value? { entries[key]?.value }

  package mutating func store(_ value: Value, size newSize: Int, for key: Key) {
    if let entry = entries[key] {
      size += newSize - entry.size
      entry.value = value
      entry.size = newSize
    } else {
      entries[key] = Entry(value, size: newSize)
      queue.append(key)
      size += newSize
    }
    while size > capacity, oldest < queue.count { dropOrSpareOldest() }
    if oldest > queue.count / 2 {
      queue.removeFirst(oldest)
      oldest = 0
    }
  }

  package mutating func removeAll() { self = ByteCache(capacity: capacity) }

  private mutating func dropOrSpareOldest() {
    let key = queue[oldest]
    oldest += 1
    guard let entry = entries[key] else { return }
    if entry.wasRead {
      entry.wasRead = false
      queue.append(key)
    } else {
      entries[key] = nil
      size -= entry.size
    }
  }
}
