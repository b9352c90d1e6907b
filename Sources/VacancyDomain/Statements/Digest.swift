/// Stands for one stated value. Statements are only ever compared, so this is all that is kept of
/// them.
///
/// It is 32 bits of FNV-1a. Stored bookings and exports hold these, so the rule must never change.
package struct Digest: Hashable, Sendable {
  /// Never 0, which marks a field that is not stated.
  let bits: UInt32

  init?(bits: UInt32) {
    guard bits != 0 else { return nil }
    self.bits = bits
  }

  private init(bytes: some Sequence<UInt8>) {
    var hash: UInt32 = 2_166_136_261
    for byte in bytes { hash = (hash ^ UInt32(byte)) &* 16_777_619 }
    bits = max(1, hash)
  }

  /// Spaces around a text make no difference.
  init(text: String) {
    let hasMargins =
      text.utf8.first.map { $0 <= 32 || $0 > 126 } == true
      || text.utf8.last.map { $0 <= 32 || $0 > 126 } == true
    self.init(bytes: (hasMargins ? String(text.trimmed) : text).utf8)
  }

  /// Small numbers, such as days, stand for themselves and so never collide.
  init(_ number: Int) { bits = max(1, UInt32(truncatingIfNeeded: number) ^ 0x8000_0000) }

  init(_ day: Day?) { self.init(day?.number ?? Int(Int32.max)) }

  init(ages: [Int]) { self.init(bytes: ages.sorted().map { UInt8(truncatingIfNeeded: $0) }) }

  /// `nil` is a total that is not known.
  init(total: Money?, in currency: Currency) {
    var bytes = Array(currency.code.utf8)
    if let total {
      for shift in 0..<8 { bytes.append(UInt8(truncatingIfNeeded: total >> (8 * shift))) }
    }
    self.init(bytes: bytes)
  }
}

/// A digest for each of some fields that is stated. Their raw values count from 0 to 15 at most.
package struct Digests<Field: RawRepresentable<Int> & CaseIterable>: Hashable, Sendable {
  private var bits = SIMD16<UInt32>()

  init() {}

  subscript(field: Field) -> Digest? {
    get { Digest(bits: bits[field.rawValue]) }
    set { bits[field.rawValue] = newValue?.bits ?? 0 }
  }

  /// With the fields that a later statement gives.
  func overlaid(with later: Self) -> Self {
    var result = self
    result.bits.replace(with: later.bits, where: later.bits .!= 0)
    return result
  }

  /// Without the fields in which it agrees with another.
  func subtracting(_ other: Self) -> Self {
    var result = self
    result.bits.replace(with: 0, where: bits .== other.bits)
    return result
  }

  func fields(differingFrom other: Self) -> Set<Field> where Field: Hashable {
    Set(Field.allCases.filter { self[$0] != other[$0] })
  }

  /// Whether each field that is stated here is the same in another.
  func agrees(with other: Self) -> Bool { subtracting(other) == Self() }
}
