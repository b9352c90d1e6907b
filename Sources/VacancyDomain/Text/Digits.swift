/// Reads up to three numbers from text of exactly the pattern's shape, in which `d` stands for a
/// digit.
func fixedNumbers(_ text: some StringProtocol, pattern: StaticString) -> (Int, Int, Int)? {
  guard text.utf8.count == pattern.utf8CodeUnitCount else { return nil }
  var numbers = InlineArray<3, Int>(repeating: 0)
  var index = 0
  for (offset, byte) in text.utf8.enumerated() {
    // Within the literal, which has as many bytes as the text.
    let expected = pattern.utf8Start[offset]
    if expected == UInt8(ascii: "d") {
      guard let digit = byte.digit else { return nil }
      numbers[index] = 10 * numbers[index] + digit
    } else {
      guard byte == expected else { return nil }
      index += 1
    }
  }
  return (numbers[0], numbers[1], numbers[2])
}

func padded(_ number: some BinaryInteger, to width: Int) -> String {
  let digits = String(number)
  return String(repeating: "0", count: max(0, width - digits.utf8.count)) + digits
}

extension UInt8 {
  /// The value of an ASCII digit.
  @inlinable package var digit: Int? { self &- 48 < 10 ? Int(self &- 48) : nil }
}
