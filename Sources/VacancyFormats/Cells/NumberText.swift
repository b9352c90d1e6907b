import VacancyDomain

/// A number as people write it, perhaps with thousands marks and a currency beside it. It points
/// into its cell.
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
    let followsMark = start > 0 && Self.mark(bytes[start - 1]) != nil
    if followsMark, start == 1 || !bytes[start - 2].isASCIILetter { start -= 1 }
    let isNegative = start > 0 && Self.isMinus(bytes[..<start])
    prefix = bytes[..<start]
    suffix = bytes[(last + 1)...]

    guard let digits = Digits(bytes[start...last]) else { return nil }
    let startsLikeGroup = (1...3).contains(digits.firstRun) && bytes[start] != UInt8(ascii: "0")
    let canGroup = startsLikeGroup && digits.areGroupsEven
    let isLastMarkUnique = digits.markCount == 1 || digits.lastMark != digits.firstMark
    var decimals = 0
    if let mark = Self.mark(digits.lastMark),
      isLastMarkUnique
    {
      // The last mark can be the decimal one.
      guard digits.markCount == 1 || (canGroup && digits.runBeforeLast == 3) else { return nil }
      decimals = digits.lastRun
      if digits.markCount == 1, canGroup, digits.lastRun == 3 {
        doubtful = mark
      } else {
        evidence = mark
      }
    } else if digits.markCount > 0 {
      // Every mark groups thousands, so the decimal mark is the other one.
      guard canGroup, digits.lastMark == digits.firstMark, digits.lastRun == 3 else { return nil }
      evidence = Self.mark(digits.lastMark).map { $0 == .point ? .comma : .point }
    }
    value = ExactDecimal(units: isNegative ? -digits.units : digits.units, decimals: decimals)
  }

  /// The digits of a number as one whole number, and how marks part them into runs.
  private struct Digits {
    var units = Money(0)
    var markCount = 0
    var firstMark: UInt8 = 0
    var lastMark: UInt8 = 0
    var firstRun = 0
    var runBeforeLast = 0
    var lastRun = 0
    /// Between the first mark and the last, all marks are the same and all runs could be groups.
    var areGroupsEven = true

    @inline(__always)
    init?(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) {
      var digitCount = 0
      var index = bytes.startIndex
      while index < bytes.endIndex {
        if let digit = bytes.base[index].digit {
          units = 10 &* units &+ Money(digit)
          digitCount += 1
          lastRun += 1
          index += 1
          continue
        }
        guard let (mark, width) = NumberText.separator(bytes[index...]) else { return nil }
        add(mark)
        index += width
      }
      guard digitCount <= 30 else { return nil }
    }

    @inline(__always)
    private mutating func add(_ mark: UInt8) {
      if markCount == 0 {
        firstMark = mark
        firstRun = lastRun
      } else {
        // India groups by twos above the first thousand.
        areGroupsEven = areGroupsEven && lastMark == firstMark && (lastRun == 2 || lastRun == 3)
      }
      markCount += 1
      lastMark = mark
      runBeforeLast = lastRun
      lastRun = 0
    }
  }

  /// What stands beside the digits, without spaces, a minus, or the dash that stands for no cents
  /// in `120,-`.
  var unit: String {
    var before = String(decoding: prefix, as: UTF8.self)
    var after = String(decoding: suffix, as: UTF8.self)
    if let first = after.first, first == "." || first == "," {
      after = String(after.dropFirst().drop(while: "-–".contains))
    }
    if let minus = before.firstIndex(where: "-−–".contains) { before.remove(at: minus) }
    if before.first == "(", after.last == ")" {
      before.removeFirst()
      after.removeLast()
    }
    return "\(before) \(after)".split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  var isBare: Bool { prefix.isEmpty && suffix.isEmpty }

  private static func mark(_ byte: UInt8) -> Mark? {
    if byte == UInt8(ascii: ".") { return .point }
    return byte == UInt8(ascii: ",") ? .comma : nil
  }

  /// Accountants write a negative amount in brackets.
  private static func isMinus(_ prefix: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    if prefix.contains(UInt8(ascii: "-")) || prefix.contains(UInt8(ascii: "(")) { return true }
    // A printer's minus or dash takes three bytes.
    guard prefix.count >= 3 else { return false }
    return prefix.firstRange(of: "−".utf8) != nil || prefix.firstRange(of: "–".utf8) != nil
  }

  /// Spaces of any width, and apostrophes, only ever group. All are given as a space.
  @inline(__always)
  private static func separator(_ rest: Slice<UnsafeBufferPointer<UInt8>>) -> (
    mark: UInt8, width: Int
  )? {
    if let byte = rest.first, mark(byte) != nil { return (byte, 1) }
    return groupers.first { rest.starts(with: $0) }.map { (UInt8(ascii: " "), $0.count) }
  }

  private static let groupers = [" ", "'", "’", "\u{A0}", "\u{2009}", "\u{202F}"].map {
    Array($0.utf8)
  }
}

extension UInt8 {
  /// Setting this bit puts a letter in lower case.
  var isASCIILetter: Bool { (self | 0x20) &- UInt8(ascii: "a") < 26 }
}
