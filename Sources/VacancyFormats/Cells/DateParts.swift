import VacancyDomain

/// The numbers and the month's name in a date. A time of day after them is checked and dropped.
struct DateParts {
  private typealias Bytes = Slice<UnsafeBufferPointer<UInt8>>

  private struct Number {
    var value = 0
    var digits = 0

    var asYear: Int { digits == 2 ? 2000 + value : value }
  }

  /// Words that say nothing of the day. `t` stands before a time.
  static let fillers = SheetLanguage.everyWord(\.dateFillers).union(["t", "\u{A0}"])
  /// Chinese, Japanese and Korean put these after the year, the month and the day.
  private static let unitSigns = Set(["年", "月", "日", "号", "년", "월", "일"].map(\.folded))
  private static let weekdaySigns = Set(
    ["火", "水", "木", "金", "土", "화", "수", "목", "금", "토"].map(\.folded))

  private var numbers = InlineArray<3, Number>(repeating: Number())
  private var count = 0
  private var month: Int?
  private var hasDash = false
  private var dots = 0
  private var hasUnitSigns = false

  init?(_ bytes: UnsafeBufferPointer<UInt8>) {
    var rest = bytes[...]
    while let byte = rest.first {
      if byte.digit != nil {
        let digits = rest.prefix { $0.digit != nil }
        let isHour = rest.dropFirst(digits.count).first == UInt8(ascii: ":")
        if isComplete || isHour {
          guard Self.isLocalTime(rest) else { return nil }
          return
        }
        guard digits.count <= 8 else { return nil }
        let value = digits.reduce(0) { 10 * $0 + ($1.digit ?? 0) }
        numbers[count] = Number(value: value, digits: digits.count)
        count += 1
        rest = rest.dropFirst(digits.count)
      } else if Self.isLetter(byte) {
        let letters = rest.prefix(while: Self.isLetter)
        guard take(word: String(decoding: letters, as: UTF8.self).folded) else { return nil }
        rest = rest.dropFirst(letters.count)
      } else {
        guard " ,./-'()".utf8.contains(byte) else { return nil }
        if byte == UInt8(ascii: "-") { hasDash = true }
        if byte == UInt8(ascii: "."), count == 1 || count == 2 { dots += 1 }
        rest = rest.dropFirst()
      }
    }
  }

  var date: DateText? {
    let first = numbers[0]
    let second = numbers[1]
    let third = numbers[2]
    if let month {
      guard count == 2 else { return nil }
      if first.digits == 4 { return day(first.value, month, second.value) }
      return day(second.asYear, month, first.value)
    }
    // As in `20270313`.
    if count == 1, first.digits == 8 {
      return day(first.value / 10_000, first.value / 100 % 100, first.value % 100)
    }
    guard count == 3 else { return nil }
    if first.digits == 4 { return day(first.value, second.value, third.value) }
    // Before such a sign, a short year may count from the start of an era.
    guard !hasUnitSigns else { return nil }

    var style: DateText.Style = dots == 2 ? .dotted : .other
    if hasDash, third.digits == 2 { style = .dashedWithShortYear }
    let date = DateText.unordered(
      first: first.value, second: second.value, year: third.asYear, style: style)
    return date.day(in: .dmy) == nil && date.day(in: .mdy) == nil ? nil : date
  }

  private var isComplete: Bool { count == 3 || (count == 2 && month != nil) }

  private func day(_ year: Int, _ month: Int, _ day: Int) -> DateText? {
    Day(year: year, month: month, day: day).map(DateText.day)
  }

  /// Gives false for a word that has no place in a date.
  private mutating func take(word: String) -> Bool {
    if let named = DateText.month(named: word), month == nil {
      month = named
      return true
    }
    if Self.unitSigns.contains(word) {
      hasUnitSigns = true
      return true
    }
    return Self.fillers.contains(word) || Self.weekdaySigns.contains(word) || Weekdays.isName(word)
  }

  private static func isLetter(_ byte: UInt8) -> Bool {
    byte.isASCIILetter || byte >= 0x80
  }

  /// Such as `15:00`, `15.00`, `15h30`, `3 pm` or `15 Uhr`.
  ///
  /// With a zone, a time other than midnight may fall on another day at the property.
  private static func isLocalTime(_ text: Bytes) -> Bool {
    let time = text.prefix { $0.digit != nil || ":. h".utf8.contains($0) }
    let afterTime = String(decoding: text.dropFirst(time.count), as: UTF8.self)
    let ending = afterTime.lowercased().filter { !$0.isWhitespace }
    if ["am", "pm", "a.m.", "p.m.", "uhr", "uur"].contains(ending) { return true }
    if ending.isEmpty { return hasClockMark(time) }
    let isOffset = ending.utf8.allSatisfy { $0.digit != nil || "+-:".utf8.contains($0) }
    let isZone = isOffset || ending == "z" || ending == "utc"
    let isMidnight = time.allSatisfy { ($0.digit ?? 0) == 0 }
    return isZone && isMidnight && hasClockMark(time)
  }

  /// Dots alone make a time only as in `15.00` or `15.00.00`, so that a second date does not pass
  /// for one.
  private static func hasClockMark(_ time: Bytes) -> Bool {
    if time.contains(UInt8(ascii: ":")) || time.contains(UInt8(ascii: "h")) { return true }
    let parts = time.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    guard parts.count > 1, parts.allSatisfy({ (1...2).contains($0.count) }) else { return false }
    return parts.count == 2 || parts[2].count == 2
  }
}
