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
    case .unordered(let day, let month, let year, _) where order == .dmy:
      Day(year: year, month: month, day: day)
    case .unordered(let month, let day, let year, _):
      Day(year: year, month: month, day: day)
    }
  }

  /// The day that a spreadsheet's serial number stands for, in text such as `46447` or `46447.625`.
  ///
  /// It is read only for the years 2000 to 2099. With no `epoch`, it counts from the usual one.
  static func serialDay(_ text: String, from epoch: Day? = nil) -> Day? {
    let parts = text.split(maxSplits: 1) { $0 == "." || $0 == "," }
    let isDigits = parts.joined().utf8.allSatisfy { $0.digit != nil }
    guard isDigits, let whole = parts.first, whole.utf8.count == 5, let serial = Int(whole) else {
      return nil
    }
    let usualDay = DateSystem.from1900.epoch + serial
    guard (Dates.earliest...Dates.latest).contains(usualDay) else { return nil }
    return epoch.map { $0 + serial } ?? usualDay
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
