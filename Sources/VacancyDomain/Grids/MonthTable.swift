/// A value for each of some months. It is smaller and quicker than a dictionary, since the months
/// mostly run on.
package struct MonthTable<Value: Sendable>: Sendable {
  /// In order of month.
  package private(set) var entries: [(month: Month, value: Value)] = []

  package init() {}

  package var values: some Collection<Value> { entries.lazy.map(\.value) }

  package subscript(month: Month) -> Value? {
    @inline(__always) get { index(of: month).map { entries[$0].value } }
    set {
      if let index = index(of: month) {
        if let newValue { entries[index].value = newValue } else { entries.remove(at: index) }
      } else if let newValue {
        let firstLater = entries.firstIndex { $0.month > month }
        entries.insert((month, newValue), at: firstLater ?? entries.count)
      }
    }
  }

  @inline(__always)
  package func contains(_ month: Month) -> Bool { index(of: month) != nil }

  @inline(__always)
  private func index(of month: Month) -> Int? {
    guard !entries.isEmpty else { return nil }
    let ifUnbroken = month.number &- entries[0].month.number
    if entries.indices.contains(ifUnbroken), entries[ifUnbroken].month == month {
      return ifUnbroken
    }
    return entries.indices.first { entries[$0].month == month }
  }
}
