/// The rules that the desk has named as ones to pass over, and those of them that a sale has
/// needed.
package struct Overrules: Hashable, Sendable {
  private static let longStay = "stay_too_long"

  /// Every code that can be named, in the order in which a booking lists them.
  package static let codes = [longStay] + Reason.Kind.allCases.map(\.rawValue)

  package let named: Set<String>
  private var used: Set<String> = []

  package init(_ named: some Sequence<String> = []) { self.named = Set(named) }

  /// The longest stay that may be asked for.
  var maxNights: Int { named.contains(Self.longStay) ? Stay.maxForcedNights : Stay.maxNights }

  func covers(_ kind: Reason.Kind) -> Bool { named.contains(kind.rawValue) }

  /// Those that were needed.
  var needed: [String] { Self.codes.filter(used.contains) }

  /// Throws unless a stay of this many nights may be sold.
  mutating func admit(length: Int) throws(Refusal) {
    guard length <= maxNights else { throw .stayTooLong }
    if length > Stay.maxNights { used.insert(Self.longStay) }
  }

  /// Throws for the reasons that still refuse a room.
  mutating func pass(_ reasons: [Reason], roomIndex: Int) throws(Refusal) {
    let standing = reasons.filter { !overrule($0.kind) }
    guard standing.isEmpty else { throw .unavailable(roomIndex: roomIndex, reasons: standing) }
  }

  private mutating func overrule(_ kind: Reason.Kind) -> Bool {
    // A night cannot be sold at no price. The desk gives it one instead.
    guard kind != .noPrice else { return false }
    let codes = kind == .maxStay ? [kind.rawValue, Self.longStay] : [kind.rawValue]
    guard let code = codes.first(where: named.contains) else { return false }
    used.insert(code)
    return true
  }
}

extension Booking {
  /// Every rule that has been overruled for it.
  package var forced: [String] {
    guard history.contains(where: { !$0.forced.isEmpty }) else { return [] }
    return Overrules.codes.filter(Set(history.flatMap(\.forced)).contains)
  }
}
