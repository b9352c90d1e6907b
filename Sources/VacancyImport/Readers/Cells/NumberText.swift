import VacancyDomain

/// A number as people write it, perhaps with thousands marks and a currency beside it. It points into its cell.
struct NumberText {
  typealias Mark = ImportOptions.DecimalMark

  /// With the last mark taken as the decimal one, unless it cannot be.
  let value: ExactDecimal
  /// The decimal mark that this number proves its file to have.
  private(set) var evidence: Mark?
  /// The mark in such as `1,234`, which may as well group thousands.
  private(set) var doubtful: Mark?
  /// What stands before and after the digits, a sign aside.
  let prefix: Slice<UnsafeBufferPointer<UInt8>>
  let suffix: Slice<UnsafeBufferPointer<UInt8>>

  /// The value where the doubtful mark groups thousands.
  var whole: ExactDecimal { ExactDecimal(units: value.units, decimals: 0) }

  @inline(__always)
  init?(_ bytes: UnsafeBufferPointer<UInt8>) {
    guard var start = bytes.firstIndex(where: { $0.digit != nil }),
      let last = bytes.lastIndex(where: { $0.digit != nil })
    else { return nil }
    // A mark starts `.50`, but belongs to the currency in `Rs.50`.
    if start > 0, Self.mark(bytes[start - 1]) != nil, start == 1 || !Self.isLetter(bytes[start - 2]) { start -= 1 }
    let isNegative = start > 0 && Self.isMinus(bytes[..<start])
    prefix = bytes[..<start]
    suffix = bytes[(last + 1)...]

    var (units, digits, run) = (Money(0), 0, 0)
    var (marks, firstRun, areGroupsEven, lastGroup) = (0, 0, true, 0)
    var (firstMark, lastMark) = (UInt8(0), UInt8(0))
    var index = start
    while index <= last {
      if let digit = bytes[index].digit {
        (units, digits, run, index) = (10 &* units &+ Money(digit), digits + 1, run + 1, index + 1)
        continue
      }
      guard let (mark, width) = Self.separator(bytes[index...]) else { return nil }
      if marks == 0 {
        (firstMark, firstRun) = (mark, run)
      } else {
        // India groups by twos above the first thousand.
        areGroupsEven = areGroupsEven && lastMark == firstMark && (run == 2 || run == 3)
      }
      (marks, lastMark, lastGroup, run, index) = (marks + 1, mark, run, 0, index + width)
    }
    guard digits <= 30 else { return nil }

    let canGroup = areGroupsEven && (1...3).contains(firstRun) && bytes[start] != UInt8(ascii: "0")
    var decimals = 0
    if let mark = Self.mark(lastMark), marks == 1 || lastMark != firstMark {
      guard marks == 1 || canGroup && lastGroup == 3 else { return nil }
      decimals = run
      if marks == 1, canGroup, run == 3 { doubtful = mark } else { evidence = mark }
    } else if marks > 0 {
      guard canGroup, lastMark == firstMark, run == 3 else { return nil }
      evidence = Self.mark(lastMark).map { $0 == .point ? .comma : .point }
    }
    value = ExactDecimal(units: isNegative ? -units : units, decimals: decimals)
  }

  /// What stands beside the digits, without spaces, a minus, or the dash that stands for no cents in `120,-`.
  var unit: String {
    var (before, after) = (String(decoding: prefix, as: UTF8.self), String(decoding: suffix, as: UTF8.self))
    if let first = after.first, first == "." || first == "," {
      after = String(after.dropFirst().drop(while: "-–".contains))
    }
    if let minus = before.firstIndex(where: "-−".contains) { before.remove(at: minus) }
    if before.first == "(", after.last == ")" {
      (before, after) = (String(before.dropFirst()), String(after.dropLast()))
    }
    return "\(before) \(after)".split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  var isBare: Bool { prefix.isEmpty && suffix.isEmpty }

  private static func mark(_ byte: UInt8) -> Mark? {
    byte == UInt8(ascii: ".") ? .point : byte == UInt8(ascii: ",") ? .comma : nil
  }

  private static func isLetter(_ byte: UInt8) -> Bool { (byte | 0x20) &- UInt8(ascii: "a") < 26 }

  /// Accountants write a negative amount in brackets.
  private static func isMinus(_ prefix: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    prefix.contains { $0 == UInt8(ascii: "-") || $0 == UInt8(ascii: "(") }
      || prefix.count > 2 && prefix.firstRange(of: "−".utf8) != nil
  }

  /// Spaces of any width, and apostrophes, only ever group. All are given as a space.
  @inline(__always)
  private static func separator(_ rest: Slice<UnsafeBufferPointer<UInt8>>) -> (mark: UInt8, width: Int)? {
    if let byte = rest.first, mark(byte) != nil { return (byte, 1) }
    return groupers.first { rest.starts(with: $0) }.map { (UInt8(ascii: " "), $0.count) }
  }

  private static let groupers = [" ", "'", "’", "\u{A0}", "\u{2009}", "\u{202F}"].map { Array($0.utf8) }
}
