/// The difference between what the rules last came to and what they come to now.
package struct YieldStep: Sendable {
  /// Each replaces what is stored for its room type and month.
  package private(set) var written: [YieldMonth] = []
  /// No rule applies in these any longer.
  package private(set) var dropped: [YieldMonth] = []
  /// From the first night whose outcome changes to the last. `nil` if none does.
  package private(set) var nights: ClosedRange<Day>?

  package init(from stored: StoredMonths, to judged: [YieldMonth]) {
    var unmatched = stored.yields
    for new in judged {
      let old = unmatched[new.month]?.removeValue(forKey: new.room)
      if include(new.nights(differingFrom: old)) { written.append(new) }
    }
    dropped = unmatched.values.flatMap(\.values)
    for old in dropped { include(old.nights(differingFrom: nil)) }
  }

  package var months: Set<Month> { Set((written + dropped).map(\.month)) }

  /// Takes ascending nights, and returns whether there are any.
  @discardableResult
  private mutating func include(_ changed: [Day]) -> Bool {
    guard let first = changed.first, let last = changed.last else { return false }
    nights = min(first, nights?.lowerBound ?? first)...max(last, nights?.upperBound ?? last)
    return true
  }
}
