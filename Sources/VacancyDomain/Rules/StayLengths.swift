/// A set of stay lengths from 1 to 30 nights, which iterate shortest first.
package struct StayLengths: Hashable, Sendable, Sequence, IteratorProtocol {
  @inlinable package static var all: StayLengths { StayLengths(bits: .max) }
  @inlinable package static var none: StayLengths { StayLengths(bits: 0) }

  /// Bit n stands for n nights.
  package var bits: UInt32

  @inlinable package init(bits: UInt32) { self.bits = bits & 0x7FFF_FFFE }

  /// The lengths within two bounds, which may be any numbers.
  @inlinable package init(from shortest: Int = 1, through longest: Int) {
    self.init(bits: Self.bits(below: Swift.min(30, longest) + 1) & ~Self.bits(below: shortest))
  }

  @inlinable static func bits(below length: Int) -> UInt32 {
    let count = Swift.max(0, Swift.min(31, length))
    return 1 &<< UInt32(truncatingIfNeeded: count) &- 1
  }

  @inlinable package init(only length: Int) { self.init(from: length, through: length) }

  /// Reads a dated value. There, 0 allows all lengths, and any list has bit 0 set, so that an empty
  /// one is not 0.
  package init(stored: Int64) {
    self = stored == 0 ? .all : StayLengths(bits: UInt32(truncatingIfNeeded: stored))
  }

  package var stored: Int64 { self == .all ? 0 : Int64(bits | 1) }

  @inlinable package var isEmpty: Bool { bits == 0 }
  @inlinable package var shortest: Int? { bits == 0 ? nil : bits.trailingZeroBitCount }
  @inlinable package func contains(_ length: Int) -> Bool { bits >> length & 1 != 0 }
  @inlinable package static func & (left: Self, right: Self) -> Self {
    Self(bits: left.bits & right.bits)
  }
  @inlinable package static func | (left: Self, right: Self) -> Self {
    Self(bits: left.bits | right.bits)
  }
  @inlinable package func subtracting(_ other: Self) -> Self { Self(bits: bits & ~other.bits) }

  @inlinable package mutating func next() -> Int? {
    defer { bits &= bits &- 1 }
    return shortest
  }
}
