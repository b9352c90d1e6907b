/// Indices into a list of at most 64, which iterate in order.
package struct IndexMask: Hashable, Sendable, Sequence, IteratorProtocol {
  package var bits: UInt64

  @inlinable package init(bits: UInt64 = 0) { self.bits = bits }

  /// The indices of the elements that pass a test.
  package init<Item>(_ items: [Item], where isMember: (Item) -> Bool) {
    bits = 0
    for index in items.indices where isMember(items[index]) { insert(index) }
  }

  @inlinable package var isEmpty: Bool { bits == 0 }
  @inlinable package var count: Int { bits.nonzeroBitCount }
  @inlinable package var lowest: Int? { bits == 0 ? nil : bits.trailingZeroBitCount }
  @inlinable package func contains(_ index: Int) -> Bool {
    bits &>> UInt64(truncatingIfNeeded: index) & 1 != 0
  }
  @inlinable package mutating func insert(_ index: Int) {
    bits |= 1 &<< UInt64(truncatingIfNeeded: index)
  }
  @inlinable package static func & (left: Self, right: Self) -> Self {
    Self(bits: left.bits & right.bits)
  }
  @inlinable package static func | (left: Self, right: Self) -> Self {
    Self(bits: left.bits | right.bits)
  }

  /// How many members come before an index.
  @inlinable package func rank(of index: Int) -> Int {
    (bits & (1 &<< UInt64(truncatingIfNeeded: index) &- 1)).nonzeroBitCount
  }

  @inlinable package mutating func next() -> Int? {
    guard bits != 0 else { return nil }
    defer { bits &= bits &- 1 }
    return bits.trailingZeroBitCount
  }
}
