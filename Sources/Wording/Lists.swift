/// The first few of a list, and how many more there are.
package func listed(_ items: [some CustomStringConvertible], maxCount: Int = 12) -> String {
  let shown = items.prefix(maxCount).map(\.description).joined(separator: ", ")
  return items.count > maxCount ? "\(shown) and \(items.count - maxCount) more" : shown
}

/// The first few of some texts from a file, each in quotes.
package func quoted(_ texts: some Collection<String>, maxCount: Int = 12) -> String {
  listed(texts.map { "'\($0.excerpt)'" }, maxCount: maxCount)
}

/// A count with commas between its thousands.
package func grouped(_ count: Int) -> String {
  guard count >= 1000 else { return String(count) }
  let lastThreeDigits = String(count).suffix(3)
  return "\(grouped(count / 1000)),\(lastThreeDigits)"
}

extension String {
  package var nonEmpty: String? { isEmpty ? nil : self }
}

extension Sequence where Element: Hashable {
  /// The first of each value, in order.
  package var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
