import VacancyDomain

/// A date as people write it.
enum DateText {
  case day(Day)
  /// Such as `04/01/2027`. With dashes and a short year, it might even start with the year.
  case unordered(first: Int, second: Int, year: Int, mayStartWithYear: Bool)

  static let advice = "This is not a date. Write a real day with its year, as in 2027-01-31."

  @inline(__always)
  init?(_ bytes: UnsafeBufferPointer<UInt8>) {
    let number = { (indices: Range<Int>) in indices.reduce(0) { 10 &* $0 &+ (bytes[$1].digit ?? -100_000) } }
    if bytes.count == 10, bytes[4] == UInt8(ascii: "-"), bytes[7] == UInt8(ascii: "-"),
      let day = Day(year: number(0..<4), month: number(5..<7), day: number(8..<10))
    {
      self = .day(day)
    } else {
      guard bytes.count <= 60, let date = Parts(bytes)?.date else { return nil }
      self = date
    }
  }

  /// The order that this date proves its file to have.
  var evidence: ImportOptions.DateOrder? {
    guard case .unordered(let first, let second, _, false) = self, (first > 12) != (second > 12) else { return nil }
    let order: ImportOptions.DateOrder = first > 12 ? .dmy : .mdy
    return day(in: order) == nil ? nil : order
  }

  func day(in order: ImportOptions.DateOrder) -> Day? {
    switch self {
    case .day(let day): day
    case .unordered(let first, let second, let year, _):
      order == .dmy ? Day(year: year, month: second, day: first) : Day(year: year, month: first, day: second)
    }
  }
}

/// The numbers and the month's name in a date.
private struct Parts {
  private var numbers = InlineArray<3, (value: Int, digits: Int)>(repeating: (0, 0))
  private var count = 0
  private var month: Int?
  private var hasDash = false

  init?(_ bytes: UnsafeBufferPointer<UInt8>) {
    let isLetter = { (byte: UInt8) in (byte | 0x20) &- UInt8(ascii: "a") < 26 || byte >= 0x80 }
    var rest = bytes[...]
    while let byte = rest.first {
      if byte.digit != nil {
        let digits = rest.prefix { $0.digit != nil }
        if rest.dropFirst(digits.count).first == UInt8(ascii: ":") {
          guard Self.isLocalTime(rest) else { return nil }
          return
        }
        guard count < 3, digits.count <= 8 else { return nil }
        numbers[count] = (digits.reduce(0) { 10 * $0 + ($1.digit ?? 0) }, digits.count)
        count += 1
        rest = rest.dropFirst(digits.count)
      } else if isLetter(byte) {
        let letters = rest.prefix(while: isLetter)
        guard take(String(decoding: letters, as: UTF8.self).lowercased()) else { return nil }
        rest = rest.dropFirst(letters.count)
      } else {
        guard " ,./-'".utf8.contains(byte) else { return nil }
        hasDash = hasDash || byte == UInt8(ascii: "-")
        rest = rest.dropFirst()
      }
    }
  }

  var date: DateText? {
    let (first, second, third) = (numbers[0], numbers[1], numbers[2])
    let year = { (number: (value: Int, digits: Int)) in number.digits == 2 ? 2000 + number.value : number.value }
    let day = { (year: Int, month: Int, day: Int) in Day(year: year, month: month, day: day).map(DateText.day) }
    if let month {
      guard count == 2 else { return nil }
      return first.digits == 4 ? day(first.value, month, second.value) : day(year(second), month, first.value)
    }
    if count == 1, first.digits == 8 { return day(first.value / 10_000, first.value / 100 % 100, first.value % 100) }
    guard count == 3 else { return nil }
    if first.digits == 4 { return day(first.value, second.value, third.value) }
    let date = DateText.unordered(
      first: first.value, second: second.value, year: year(third), mayStartWithYear: hasDash && third.digits == 2)
    return date.day(in: .dmy) ?? date.day(in: .mdy) == nil ? nil : date
  }

  private mutating func take(_ word: String) -> Bool {
    if let named = Self.months[word], month == nil {
      month = named
      return true
    }
    return ["t", "st", "nd", "rd", "th", "of", "de", "\u{A0}"].contains(word) || Weekday(abbreviated: word) != nil
  }

  /// With a zone, a time other than midnight may fall on another day at the property.
  private static func isLocalTime(_ text: Slice<UnsafeBufferPointer<UInt8>>) -> Bool {
    let time = text.prefix { $0.digit != nil || ":. ".utf8.contains($0) }
    let rest = String(decoding: text.dropFirst(time.count), as: UTF8.self).lowercased()
    let isZone = ["z", "utc"].contains(rest) || rest.utf8.allSatisfy { $0.digit != nil || "+-:".utf8.contains($0) }
    return ["", "am", "pm"].contains(rest) || isZone && time.allSatisfy { $0.digit ?? 0 == 0 }
  }

  /// Every start of a month's name, from three letters, that no other month shares.
  private static let months: [String: Int] = {
    let languages = [
      "january february march april may june july august september october november december",
      "januar februar märz april mai juni juli august september oktober november dezember",
      "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
      "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
      "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
      "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    ]
    let starts = languages.flatMap { names in
      names.split(separator: " ").enumerated().flatMap { index, name in
        (3...name.count).map { (String(name.prefix($0)), Set([index + 1])) }
      }
    }
    return Dictionary(starts) { $0.union($1) }.compactMapValues { $0.count == 1 ? $0.first : nil }
  }()
}
