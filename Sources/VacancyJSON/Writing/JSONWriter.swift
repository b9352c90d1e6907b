/// Appends JSON straight to bytes, in the order given. It puts in the commas itself.
package struct JSONWriter: ~Copyable {
  /// The writer owns this memory. An array would check its bounds and its uniqueness for every byte.
  private var buffer: UnsafeMutablePointer<UInt8>
  private var capacity: Int
  private var count = 0

  package init(capacity: Int = 512) {
    self.capacity = max(1, capacity)
    buffer = .allocate(capacity: self.capacity)
  }

  deinit { buffer.deallocate() }

  package var bytes: [UInt8] { Array(UnsafeBufferPointer(start: buffer, count: count)) }

  /// The bytes of one object, whose members `members` writes.
  package static func object(capacity: Int = 512, _ members: (inout JSONWriter) throws -> Void) rethrows -> [UInt8] {
    var json = JSONWriter(capacity: capacity)
    try json.object(members)
    return json.bytes
  }

  /// The bytes of an array with an object for each item.
  package static func objects<Item>(_ items: [Item], _ members: (inout JSONWriter, Item) -> Void) -> [UInt8] {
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
  package mutating func array<Items: Sequence>(_ items: Items, _ item: (inout JSONWriter, Items.Element) throws -> Void)
    rethrows
  {
    open("[")
    for element in items { try item(&self, element) }
    append(1) { $0.put("]") }
  }

  /// Writes the first members of an object, and returns where they lie, for `repeatMembers`.
  @inline(__always)
  mutating func markingMembers(_ members: (inout JSONWriter) -> Void) -> Range<Int> {
    let start = count
    members(&self)
    return start..<count
  }

  /// Starts an object with the members that an earlier one started with.
  @inline(__always)
  mutating func repeatMembers(_ earlier: Range<Int>) {
    if count &+ earlier.count > capacity { grow(toHold: count + earlier.count) }
    (buffer + count).update(from: buffer + earlier.lowerBound, count: earlier.count)
    count &+= earlier.count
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

  /// Writes something of at most `maxBytes` bytes, after a comma if it is not the first in its object or array.
  @inline(__always)
  mutating func value(_ maxBytes: Int, _ write: (inout Cursor) -> Void) {
    let last = count == 0 ? UInt8(ascii: "[") : buffer[count &- 1]
    append(maxBytes &+ 1) { cursor in
      if last != UInt8(ascii: ":") && last != UInt8(ascii: "{") && last != UInt8(ascii: "[") { cursor.put(",") }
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
    buffer.deallocate()
    buffer = larger
  }
}
