import VacancyDomain

/// Ascending days as their first few runs.
package func listed(days: [Day]) -> String { listed(runs: days.runs) }

package func listed(runs: [ClosedRange<Day>], maxCount: Int = 3) -> String {
  let shown = runs.prefix(maxCount).map {
    $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound) to \($0.upperBound)"
  }
  let rest = runs.dropFirst(maxCount).reduce(0) { $0 + $1.count }
  let text = shown.joined(separator: ", ")
  return rest == 0 ? text : "\(text) and \(counted(rest, "more day"))"
}
