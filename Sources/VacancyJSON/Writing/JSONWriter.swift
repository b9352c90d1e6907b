/// Appends JSON straight to bytes, in the order given. It puts in the commas itself.
package struct JSONWriter: ~Copyable {
  /// An array would check its bounds and its uniqueness for every byte.
  private var buffer: UnsafeMutablePointer<UInt8>
  /// Whether the buffer is the writer's own, and not lent to it.
  private var ownsBuffer = true
  private var capacity: Int
  private(set) var count = 0

  package init(capacity: Int = 512) {
    self.capacity = max(1, capacity)
    buffer = .allocate(capacity: self.capacity)
  }

  private init(borrowing buffer: UnsafeMutablePointer<UInt8>, capacity: Int) {
    self.buffer = buffer
    self.capacity = capacity
    ownsBuffer = false
  }

  deinit { if ownsBuffer { buffer.deallocate() } }

  package var bytes: [UInt8] { Array(UnsafeBufferPointer(start: buffer, count: count)) }

  /// The bytes of one object, whose members `members` writes. If they fit the capacity, they are
  /// never copied.
  package static func object(capacity: Int = 512, _ members: (inout JSONWriter) throws -> Void)
    rethrows -> [UInt8]
  {
    var outgrown: [UInt8]?
    let inPlace = try [UInt8](unsafeUninitializedCapacity: max(1, capacity)) { storage, count in
      guard let start = storage.baseAddress else { return }
      var json = JSONWriter(borrowing: start, capacity: storage.count)
      try json.object(members)
      if json.ownsBuffer { outgrown = json.bytes } else { count = json.count }
    }
    return outgrown ?? inPlace
  }

  /// The bytes of an array with an object for each item.
  package static func objects<Item>(_ items: [Item], _ members: (inout JSONWriter, Item) -> Void)
    -> [UInt8]
  {
    var json = JSONWriter()
    json.array(items) { json, item in json.object { members(&$0, item) } }
    return json.bytes
  }

  @inline(__always)
  package mutating func object(_ members: (inout JSONWriter) throws -> Void) rethrows {
    open("{")
    try members(&self)
    append(1) { $0.put("}") }
  }

  @inline(__always)
  package mutating func array<Items: Sequence>(
    _ items: Items, _ item: (inout JSONWriter, Items.Element) throws -> Void
  )
    rethrows
  {
    open("[")
    for element in items { try item(&self, element) }
    append(1) { $0.put("]") }
  }

  /// Makes what follows the first members of an object that is never closed, to be copied from.
  /// Returns where they start.
  @inline(__always)
  mutating func startDraft() -> Int {
    append(1) { $0.put("{") }
    return count
  }

  /// Drafts some members and the name of the next, and returns where they lie, for
  /// `object(startingWith:)`.
  @inline(__always)
  mutating func draftMembers(before next: StaticString, _ members: (inout JSONWriter) -> Void)
    -> Range<Int>
  {
    let start = startDraft()
    members(&self)
    key(next)
    return start..<count
  }

  /// An object that starts with drafted members. `rest` writes what follows them, in at most 128
  /// bytes.
  @inline(__always)
  mutating func object(startingWith drafted: Range<Int>, rest: (inout Cursor) -> Void) {
    let maxBytes = drafted.count &+ 130
    // The buffer must not move once the place of the draft is taken.
    if count &+ maxBytes >= capacity { grow(toHold: count + maxBytes + 1) }
    let source = buffer + drafted.lowerBound
    value(maxBytes) { cursor in
      cursor.put("{")
      cursor.put(inBlocks: source, count: drafted.count)
      rest(&cursor)
      cursor.put("}")
    }
  }

  /// Starts an object with members that another writer has drafted.
  mutating func put(members drafted: Range<Int>, of other: borrowing JSONWriter) {
    if count &+ drafted.count > capacity { grow(toHold: count + drafted.count) }
    (buffer + count).update(from: other.buffer + drafted.lowerBound, count: drafted.count)
    count &+= drafted.count
  }

  /// Takes a name that needs no escaping.
  @inline(__always)
  package mutating func key(_ name: StaticString) {
    value(name.utf8CodeUnitCount + 3) { cursor in
      cursor.put("\"")
      cursor.put(name)
      cursor.put("\":")
    }
  }

  /// For a name that is not known in advance.
  package mutating func key(named name: String) {
    name.write(to: &self)
    append(1) { $0.put(":") }
  }

  @inline(__always)
  mutating func literal(_ text: StaticString) { value(text.utf8CodeUnitCount) { $0.put(text) } }

  @inline(__always)
  private mutating func open(_ bracket: StaticString) { literal(bracket) }

  /// Writes something of at most `maxBytes` bytes, after a comma if it is not the first in its
  /// object or array.
  @inline(__always)
  mutating func value(_ maxBytes: Int, _ write: (inout Cursor) -> Void) {
    let last = count == 0 ? UInt8(ascii: "[") : buffer[count &- 1]
    append(maxBytes &+ 1) { cursor in
      if last != UInt8(ascii: ":") && last != UInt8(ascii: "{") && last != UInt8(ascii: "[") {
        cursor.put(",")
      }
      write(&cursor)
    }
  }

  @inline(__always)
  private mutating func append(_ maxBytes: Int, _ write: (inout Cursor) -> Void) {
    if count &+ maxBytes > capacity { grow(toHold: count + maxBytes) }
    var cursor = Cursor(next: buffer + count)
    write(&cursor)
    count = cursor.next - buffer
    assert(count <= capacity)
  }

  @inline(never)
  private mutating func grow(toHold needed: Int) {
    capacity = max(needed, 2 * capacity)
    let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
    larger.update(from: buffer, count: count)
    if ownsBuffer { buffer.deallocate() }
    buffer = larger
    ownsBuffer = true
  }
}
