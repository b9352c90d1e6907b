/// An extra that a guest asks for with one room.
package struct ChosenExtra: Hashable, Sendable {
  package let code: String
  package let count: Int

  package init(code: String, count: Int = 1) {
    self.code = code
    self.count = count
  }
}

/// How many of each extra one room has, by the indices of the property's charges.
package struct ExtraCounts: Hashable, Sendable {
  package static var none: ExtraCounts { ExtraCounts() }

  package private(set) var chosen = IndexMask()
  /// One for each of `chosen`.
  private var counts: [Int] = []

  package func count(of extra: Int) -> Int {
    chosen.contains(extra) ? counts[chosen.rank(of: extra)] : 0
  }

  /// Takes the index of a charge that is an extra. No limit is tested.
  package mutating func add(_ count: Int, of extra: Int) {
    guard count > 0 else { return }
    if !chosen.contains(extra) {
      chosen.insert(extra)
      counts.insert(0, at: chosen.rank(of: extra))
    }
    counts[chosen.rank(of: extra)] += count
  }
}

/// An extra that can be had with an offer.
package struct ExtraOffer: Hashable, Sendable {
  /// An index into the property's charges.
  package let charge: Int
  /// The price of one, for this stay and party, before any tax on it.
  package let amount: Money
  /// The extra's own `max_count`, or the stock left if that is less.
  package let maxCount: Int
}

extension Property {
  /// Checks what a guest asks for against the property's extras. One that is named twice adds up.
  package func extraCounts(_ asked: [ChosenExtra]) throws(Refusal) -> ExtraCounts {
    var counts = ExtraCounts.none
    for choice in asked {
      let index = Code(choice.code).flatMap(chargeIndex)
      guard let index, let extra = charges[index].extra else { throw unknownExtra(choice.code) }
      let stillAllowed = extra.maxCount - counts.count(of: index)
      guard choice.count >= 0, choice.count <= stillAllowed else {
        throw .invalidExtra(
          "A room can have at most \(extra.maxCount) of the extra \(charges[index].code).")
      }
      counts.add(choice.count, of: index)
    }
    return counts
  }

  private func unknownExtra(_ code: String) -> Refusal {
    let known = extras.map { charges[$0].code.text }
    let fault: Message = "There is no extra '\(code.excerpt)'."
    let hint: Message = known.isEmpty ? "This property has none." : .advice(for: code, among: known)
    return .invalidExtra(fault.then(hint))
  }
}
