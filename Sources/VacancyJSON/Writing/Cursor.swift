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
    UnsafeMutableRawPointer(next).copyMemory(
      from: text.utf8Start, byteCount: text.utf8CodeUnitCount)
    next += text.utf8CodeUnitCount
  }

  /// Copies a short text without a call. It reads and writes up to 31 bytes too many, so both sides
  /// must have those.
  @inline(__always)
  mutating func put(inBlocks source: UnsafePointer<UInt8>, count: Int) {
    var done = 0
    repeat {
      let block = UnsafeRawPointer(source + done).loadUnaligned(as: SIMD32<UInt8>.self)
      UnsafeMutableRawPointer(next + done).storeBytes(of: block, as: SIMD32<UInt8>.self)
      done &+= 32
    } while done < count
    next += count
  }

  /// At most `Amount.maxBytes`.
  @inline(__always)
  mutating func put(_ amount: Amount) {
    put("\"")
    if let narrow = Int64(exactly: amount.units) {
      put(number: narrow, decimals: amount.decimals)
    } else {
      next = Self.put(wide: amount, at: next)
    }
    put("\"")
  }

  /// The rare paths take and return a plain pointer, which lets the cursor stay in a register on
  /// the usual ones.
  @inline(never)
  private static func put(wide amount: Amount, at start: UnsafeMutablePointer<UInt8>)
    -> UnsafeMutablePointer<UInt8>
  {
    var cursor = Cursor(next: start)
    for byte in ExactDecimal(units: amount.units, decimals: amount.decimals).description.utf8 {
      cursor.put(byte: byte)
    }
    return cursor.next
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
    guard (0..<100_000_000).contains(number) else {
      next = Self.put(long: number, decimals: decimals, at: next)
      return
    }
    // Whole words are stored, and the cursor moves past only the bytes that count.
    let digits = Self.eightDigits(of: UInt64(truncatingIfNeeded: number))
    let text = digits | 0x3030_3030_3030_3030
    let leadingZeros = min(digits.trailingZeroBitCount / 8, 7 &- decimals)
    put(word: text &>> (8 &* leadingZeros), count: 8 &- leadingZeros &- decimals)
    guard decimals > 0 else { return }
    put(".")
    put(word: text &>> (64 &- 8 &* decimals), count: decimals)
  }

  /// The digits of a number below 10⁸, one in each byte and the first in the lowest. Each step
  /// halves every group of digits at once: multiplying by 10,486 and by 103 and shifting divides
  /// groups this small by 100 and by 10.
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
  private static func put(long number: Int64, decimals: Int, at start: UnsafeMutablePointer<UInt8>)
    -> UnsafeMutablePointer<UInt8>
  {
    var cursor = Cursor(next: start)
    if number < 0 { cursor.put("-") }
    var rest = number.magnitude
    let digits = max(digitCount(of: rest), decimals &+ 1)
    // The digits are written from the last to the first.
    let end = cursor.next + digits + (decimals > 0 ? 1 : 0)
    var position = end
    for written in 0..<digits {
      if written == decimals && decimals > 0 {
        position -= 1
        position.pointee = UInt8(ascii: ".")
      }
      position -= 1
      position.pointee = UInt8(truncatingIfNeeded: 48 &+ rest % 10)
      rest /= 10
    }
    return end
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
