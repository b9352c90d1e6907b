/// A list of whole numbers, none negative, each in as few bits as the largest needs. Any one is
/// read at once.
///
/// They are counted in their greatest common divisor, so prices in whole euros take no bits for
/// their cents.
struct PackedNumbers: Equatable, Sendable {
  /// A number is read with one 64-bit load, which may start up to 7 bits before it.
  private static let maxWidth = 57
  /// Lets the last number be read with a whole load.
  private static let padding = 8
  /// All lists of zeros share these.
  private static let noBits = [UInt8](repeating: 0, count: padding)

  private let bytes: [UInt8]
  private let unit: Int64
  /// The bits of each number.
  private let width: Int

  init(_ numbers: [Int64]) {
    var divisor: Int64 = 0
    var largest: Int64 = 0
    for number in numbers where number > 0 {
      largest = max(largest, number)
      if divisor != 1 { divisor = greatestCommonDivisor(number, divisor) }
    }
    unit = max(1, divisor)
    width = Int64.bitWidth - (largest / unit).leadingZeroBitCount
    precondition(width <= Self.maxWidth, "No price or count is this large.")
    bytes = width == 0 ? Self.noBits : Self.bits(of: numbers, unit: unit, width: width)
  }

  private static func bits(of numbers: [Int64], unit: Int64, width: Int) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: byteCount(numbers.count, width: width))
    var written = 0
    var pending: UInt64 = 0
    var pendingBits = 0
    for number in numbers {
      pending |= UInt64(unit == 1 ? number : number / unit) << pendingBits
      pendingBits += width
      while pendingBits >= 8 {
        bytes[written] = UInt8(truncatingIfNeeded: pending)
        written += 1
        pending >>= 8
        pendingBits -= 8
      }
    }
    bytes[written] = UInt8(pending)
    return bytes
  }

  @inline(__always)
  private static func byteCount(_ count: Int, width: Int) -> Int { (count * width) >> 3 + padding }

  @inline(__always)
  subscript(index: Int) -> Int64 {
    let bit = index &* width
    // The load is called unsafe only because not every type can be made from any bytes. Its bounds
    // are checked.
    let word = bytes.span.bytes.unsafeLoadUnaligned(fromByteOffset: bit &>> 3, as: Int64.self)
    return Self.units(in: word, at: bit, mask: mask) &* unit
  }

  /// The lowest `width` bits.
  @inline(__always)
  private var mask: Int64 { (1 &<< width) &- 1 }

  /// Cuts a number out of the word that was loaded from the byte in which its first bit lies.
  @inline(__always)
  private static func units(in word: Int64, at bit: Int, mask: Int64) -> Int64 {
    let bitsBefore = bit & 7
    return (Int64(littleEndian: word) &>> bitsBefore) & mask
  }

  /// Reads a run of the numbers, several times faster than one by one.
  @inline(__always)
  func forEach(in indices: Range<Int>, _ take: (Int64) -> Void) {
    let width = width
    let unit = unit
    let mask = mask
    // The loads are not checked, since the one after the last would still be within bounds.
    let bytesRead = Self.byteCount(indices.upperBound, width: width)
    precondition(indices.lowerBound >= 0 && bytesRead <= bytes.count)
    bytes.withUnsafeBytes { bytes in
      var bit = indices.lowerBound &* width
      for _ in indices {
        let word = bytes.loadUnaligned(fromByteOffset: bit &>> 3, as: Int64.self)
        take(Self.units(in: word, at: bit, mask: mask) &* unit)
        bit &+= width
      }
    }
  }

  /// The bytes that it has allocated.
  var footprint: Int { width == 0 ? 0 : bytes.footprint }

  func pack(into packer: inout Packer) {
    packer.put(unit)
    packer.put(width)
    packer.put(raw: bytes.dropLast(Self.padding - 1))
  }

  /// Reads `count` numbers, and refuses them if any is above `limit`.
  init(from unpacker: inout Unpacker, count: Int, limit: Int64) throws(CorruptData) {
    unit = try unpacker.number()
    width = try unpacker.number()
    guard unit > 0, width <= Self.maxWidth else { throw CorruptData() }
    guard !unit.multipliedReportingOverflow(by: 1 << width).overflow else { throw CorruptData() }
    var bytes = [UInt8](repeating: 0, count: Self.byteCount(count, width: width))
    let storedCount = bytes.count - (Self.padding - 1)
    bytes.replaceSubrange(0..<storedCount, with: try unpacker.raw(count: storedCount))
    self.bytes = width == 0 ? Self.noBits : bytes
    let largestPossible = unit * mask
    guard largestPossible > limit else { return }
    for index in 0..<count where self[index] > limit { throw CorruptData() }
  }
}

private func greatestCommonDivisor(_ first: Int64, _ second: Int64) -> Int64 {
  second == 0 ? first : greatestCommonDivisor(second, first % second)
}

extension Array {
  /// The bytes of its own allocation, with the array's header and the allocator's.
  package var footprint: Int { capacity == 0 ? 0 : 48 + capacity * MemoryLayout<Element>.stride }
}
