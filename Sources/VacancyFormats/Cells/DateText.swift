import Foundation
import Sheets
import VacancyDomain

/// A date as people write it.
enum DateText {
  /// What stands between the numbers of a date whose order is open.
  enum Style {
    case dotted
    /// Such as `27-03-01`, which might even start with the year.
    case dashedWithShortYear
    case other
  }

  case day(Day)
  /// Such as `04/01/2027`.
  case unordered(first: Int, second: Int, year: Int, style: Style)

  static let advice: Message =
    "This is not a date. Write a real day with its year, as in 2027-01-31."

  @inline(__always)
  init?(_ bytes: UnsafeBufferPointer<UInt8>) {
    if let day = Self.isoDay(bytes) {
      self = .day(day)
      return
    }
    guard bytes.count <= 60, let date = DateParts(bytes)?.date else { return nil }
    self = date
  }

  init?(_ text: String) {
    var text = text
    guard let date = text.withUTF8({ DateText($0) }) else { return nil }
    self = date
  }

  /// The order that this date proves its file to have.
  var evidence: ImportOptions.DateOrder? {
    guard case .unordered(let first, let second, _, let style) = self, style != .dashedWithShortYear
    else { return nil }
    guard (first > 12) != (second > 12) else { return nil }
    let order: ImportOptions.DateOrder = first > 12 ? .dmy : .mdy
    return day(in: order) == nil ? nil : order
  }

  var style: Style? {
    guard case .unordered(_, _, _, let style) = self else { return nil }
    return style
  }

  func day(in order: ImportOptions.DateOrder) -> Day? {
    switch self {
    case .day(let day): day
    case .unordered(let first, let second, let year, _):
      order == .dmy
        ? Day(year: year, month: second, day: first) : Day(year: year, month: first, day: second)
    }
  }

  /// The day that a spreadsheet's serial number stands for, in text such as `46447` or `46447.625`.
  ///
  /// Text does not say which epoch it counts from, so the usual one is taken, and only for the
  /// years 2000 to 2099.
  static func serialDay(_ text: String) -> Day? {
    let parts = text.split(maxSplits: 1) { $0 == "." || $0 == "," }
    guard parts.first?.utf8.count == 5, parts.joined().utf8.allSatisfy({ $0.digit != nil }) else {
      return nil
    }
    guard let serial = Int(parts[0]) else { return nil }
    let day = DateSystem.from1900.epoch + serial
    return (Dates.earliest...Dates.latest).contains(day) ? day : nil
  }

  /// The month, from 1, that a folded word names or abbreviates in any language.
  static func month(named word: String) -> Int? { monthIndices[word].map { $0 + 1 } }

  private static let monthIndices = uniqueStarts(of: SheetLanguage.all.map(\.months), fromLength: 3)

  /// Reads `YYYY-MM-DD` with no allocation, since most sheets have one in each row.
  @inline(__always)
  private static func isoDay(_ bytes: UnsafeBufferPointer<UInt8>) -> Day? {
    guard bytes.count == 10, bytes[4] == UInt8(ascii: "-"), bytes[7] == UInt8(ascii: "-") else {
      return nil
    }
    // A byte that is no digit makes the number negative, and so no date.
    let number = { (indices: Range<Int>) in
      indices.reduce(0) { 10 &* $0 &+ (bytes[$1].digit ?? -100_000) }
    }
    return Day(year: number(0..<4), month: number(5..<7), day: number(8..<10))
  }
}

extension DateSystem {
  /// The day that serial number 0 stands for.
  var epoch: Day { Day(number: -serialOf1970) }
}
