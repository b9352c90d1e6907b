/// The indices of a stay's nights that are in a promotion's period and on its days of the week, in
/// order.
///
/// It holds them as bits, eight weeks at a time, so that no night's weekday is worked out and none
/// is tested.
struct TouchedNights: Sequence, IteratorProtocol {
  private static var span: Int { 56 }
  /// Multiplying a week's seven bits by this repeats them nine times.
  private static var nineWeeks: UInt64 { 0x0102_0408_1020_4081 }

  /// The days of the week, from the night with index `first` on. Every eight weeks start alike.
  private let pattern: UInt64
  private let isEveryDay: Bool
  private let end: Int
  private var first: Int
  /// Those of the eight weeks from `first` that are still to come.
  private var left = IndexMask()

  @inline(__always)
  init(_ terms: Promotion.Terms, on stay: Stay) {
    let period = stay.indices(within: terms.stayPeriod)
    first = period.lowerBound
    end = period.upperBound
    isEveryDay = terms.stayDays == .all
    let weekday = isEveryDay ? 0 : (stay.checkIn + first).weekdayIndex
    let fromMonday = UInt64(terms.stayDays.bits) &* Self.nineWeeks
    pattern = fromMonday &>> weekday
    left = nightsFromFirst
  }

  /// All of them, in a stay that a guest can shop for.
  @inline(__always)
  var mask: IndexMask { IndexMask(bits: left.bits &<< first) }

  /// The same as a loop over them, and quicker where the promotion is for every day of the week.
  @inline(__always)
  func each(_ body: (Int) -> Void) {
    if isEveryDay {
      for night in first..<end { body(night) }
    } else {
      for night in self { body(night) }
    }
  }

  @inline(__always)
  private var nightsFromFirst: IndexMask {
    let count = Swift.min(Self.span, end &- first)
    let withinPeriod: UInt64 = (1 &<< count) &- 1
    return IndexMask(bits: pattern & withinPeriod)
  }

  @inline(__always)
  mutating func next() -> Int? {
    while true {
      if let offset = left.next() { return first &+ offset }
      first &+= Self.span
      guard first < end else { return nil }
      left = nightsFromFirst
    }
  }
}
