import VacancyDomain

/// Writes into space that `JSONWriter` has already made, so it checks no bounds.
struct Cursor {
  private(set) var next: UnsafeMutablePointer<UInt8>

  @inline(__always)
  init(next: UnsafeMutablePointer<UInt8>) { self.next = next }

  @inline(__always)
  mutating func put(byte: UInt8) {
    next.pointee = byte
    next += 1
  }

  @inline(__always)
  mutating func put(_ text: StaticString) {
    next.update(from: text.utf8Start, count: text.utf8CodeUnitCount)
    next += text.utf8CodeUnitCount
  }

  /// Takes 0 to 15.
  @inline(__always)
  mutating func put(hexDigit digit: UInt8) {
    put(byte: digit < 10 ? UInt8(ascii: "0") &+ digit : UInt8(ascii: "a") &+ digit &- 10)
  }

  /// The last two digits of a number that is not negative.
  @inline(__always)
  mutating func put(twoDigits number: Int) {
    let number = UInt32(truncatingIfNeeded: number)
    put(byte: UInt8(truncatingIfNeeded: 48 &+ number / 10 % 10))
    put(byte: UInt8(truncatingIfNeeded: 48 &+ number % 10))
  }

  /// At most 22 bytes, with a point before the last `decimals` digits, of which there may be 7.
  @inline(__always)
  mutating func put(number: Int64, decimals: Int = 0) {
    guard (0..<100_000_000).contains(number) else { return put(long: number, decimals: decimals) }
    // Whole words are stored, and the cursor moves past only the bytes that count.
    let digits = Self.eightDigits(of: UInt64(truncatingIfNeeded: number))
    let text = digits | 0x3030_3030_3030_3030
    let leadingZeros = min(digits.trailingZeroBitCount / 8, 7 &- decimals)
    put(word: text &>> (8 &* leadingZeros), count: 8 &- leadingZeros &- decimals)
    guard decimals > 0 else { return }
    put(".")
    put(word: text &>> (64 &- 8 &* decimals), count: decimals)
  }

  /// The digits of a number below 10⁸, one in each byte and the first in the lowest. Each step halves every group of
  /// digits at once: multiplying by 10,486 and by 103 and shifting divides groups this small by 100 and by 10.
  @inline(__always)
  private static func eightDigits(of number: UInt64) -> UInt64 {
    let fours = number / 10_000 | (number % 10_000) &<< 32
    let hundreds = (fours &* 10_486) &>> 20 & 0x0000_007F_0000_007F
    let twos = hundreds | (fours &- 100 &* hundreds) &<< 16
    let tens = (twos &* 103) &>> 10 & 0x000F_000F_000F_000F
    return tens | (twos &- 10 &* tens) &<< 8
  }

  @inline(__always)
  private mutating func put(word: UInt64, count: Int) {
    UnsafeMutableRawPointer(next).storeBytes(of: word.littleEndian, as: UInt64.self)
    next += count
  }

  @inline(never)
  private mutating func put(long number: Int64, decimals: Int) {
    if number < 0 { put("-") }
    var rest = number.magnitude
    let digits = max(Self.digitCount(of: rest), decimals &+ 1)
    // The digits are written from the last to the first.
    next += digits &+ (decimals > 0 ? 1 : 0)
    var position = next
    for written in 0..<digits {
      if written == decimals && decimals > 0 {
        position -= 1
        position.pointee = UInt8(ascii: ".")
      }
      position -= 1
      position.pointee = UInt8(truncatingIfNeeded: 48 &+ rest % 10)
      rest /= 10
    }
  }

  @inline(__always)
  private static func digitCount(of number: UInt64) -> Int {
    var count = 1
    var rest = number
    while rest >= 10 {
      rest /= 10
      count &+= 1
    }
    return count
  }

  /// 10 bytes.
  @inline(__always)
  mutating func put(day: Day) {
    let (year, month, day) = day.parts
    put(twoDigits: year / 100)
    put(twoDigits: year)
    put("-")
    put(twoDigits: month)
    put("-")
    put(twoDigits: day)
  }
}
