extension Array {
  /// For each element, the one of `others` that it carries on, if any. None of those is given
  /// twice. Each test is tried on all elements before the next, so the strictest goes first.
  func pairedWith<Other>(_ others: [Other], by tests: [(Element, Other) -> Bool]) -> [Other?] {
    var unpaired = others
    var pairs = [Other?](repeating: nil, count: count)
    for isAlike in tests {
      for (index, element) in enumerated() where pairs[index] == nil {
        guard let match = unpaired.firstIndex(where: { isAlike(element, $0) }) else { continue }
        pairs[index] = unpaired.remove(at: match)
      }
    }
    return pairs
  }
}
