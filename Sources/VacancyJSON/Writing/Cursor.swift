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

  /// At most 22 bytes, with a point before the last `decimals` digits.
  @inline(__always)
  mutating func put(number: Int64, decimals: Int = 0) {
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
