import VacancyDomain

/// Warnings or notes. Only the first of each kind are kept, and the rest are counted.
package struct Remarks: Sendable {
  package struct Remark: Hashable, Sendable {
    /// Such as `price_jump`, for programs.
    package let kind: String
    /// With the file and line that it is about, if any.
    package let wording: Message
    /// The first day that it concerns, for the kinds that a connected calendar shows to staff.
    package let day: Day?

    package var message: String { wording.text }
  }

  static let maxOfKind = 50

  package private(set) var kept: [Remark] = []
  /// How many there were of each kind, kept or not.
  package private(set) var counts: [String: Int] = [:]

  package init() {}

  package mutating func add(
    _ kind: String, from day: Day? = nil, _ message: @autoclosure () -> Message
  ) {
    counts[kind, default: 0] += 1
    if counts[kind, default: 0] <= Self.maxOfKind {
      kept.append(Remark(kind: kind, wording: message(), day: day))
    }
  }

  package mutating func add(_ other: Remarks) {
    let total = counts.merging(other.counts, uniquingKeysWith: +)
    for remark in other.kept { add(remark.kind, from: remark.day, remark.wording) }
    counts = total
  }
}
