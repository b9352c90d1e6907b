/// A set of days of the week.
package struct Weekdays: Hashable, Sendable {
  package static var all: Weekdays { Weekdays(bits: 0x7F) }

  /// Bit 0 stands for Monday.
  let bits: UInt8

  init(bits: UInt8) { self.bits = bits }

  package init(_ days: some Sequence<Weekday>) {
    bits = days.reduce(0) { bits, day in bits | 1 << day.index }
  }

  /// Monday first.
  package var days: [Weekday] { Weekday.allCases.filter { bits >> $0.index & 1 != 0 } }

  @inline(__always)
  package func contains(_ day: Day) -> Bool {
    self == .all || bits &>> UInt8(day.weekdayIndex) & 1 != 0
  }
}

package enum Weekday: String, CaseIterable, Sendable {
  case monday, tuesday, wednesday, thursday, friday, saturday, sunday

  /// Reads a name or its first three letters, in any letter case.
  package init?(named text: String) {
    let name = text.lowercased()
    guard let day = Self.allCases.first(where: { $0.rawValue == name || $0.shortName == name })
    else { return nil }
    self = day
  }

  /// 0 for Monday.
  package var index: Int { Self.allCases.firstIndex(of: self) ?? 0 }

  /// Such as `mon`.
  package var shortName: String { String(rawValue.prefix(3)) }
}
