/// What dated values are set on, by the keys of its codes. A part that does not apply is empty.
package struct Series: Hashable, Sendable {
  /// The property itself, which has the labels.
  package static let property = Series()

  package let room: String
  package let plan: String
  package let feed: String

  package init(room: String = "", plan: String = "", feed: String = "") {
    self.room = room
    self.plan = plan
    self.feed = feed
  }

  /// Whether its values bear on rooms free, and so on neither prices nor restrictions.
  package var isInventory: Bool { !room.isEmpty && plan.isEmpty }
}

extension Property {
  package func series(of product: Product) -> Series {
    Series(room: rooms[product.room].code.key, plan: plans[product.plan].code.key)
  }
}

/// One month of one series, as it was loaded. Days are given by their index in the month, from 0.
package struct SeriesMonth: Sendable {
  /// Marks a day with no value. No real value is negative.
  @inlinable package static var unset: Int64 { -1 }

  package internal(set) var series: Series
  package let month: Month
  /// The numeric fields that have a column here.
  package private(set) var columns = IndexMask()
  private var cells: [Int64] = []
  /// Empty, or an entry for each of 31 days.
  package private(set) var labels: [String?] = []

  package init(series: Series, month: Month) {
    self.series = series
    self.month = month
  }

  package subscript(field: Field, day: Int) -> Int64? {
    get {
      guard columns.contains(field.index) else { return nil }
      let cell = cells[start(of: field) + day]
      return cell == Self.unset ? nil : cell
    }
    set {
      guard newValue != nil || columns.contains(field.index) else { return }
      addColumn(field)
      cells[start(of: field) + day] = newValue ?? Self.unset
    }
  }

  package subscript(labelOn day: Int) -> String? {
    get { labels.isEmpty ? nil : labels[day] }
    set {
      if labels.isEmpty { labels = Array(repeating: nil, count: Month.maxDays) }
      labels[day] = newValue
    }
  }

  /// Whether any day has a value of this field.
  package func has(_ field: Field) -> Bool {
    if field == .label { return labels.contains { $0 != nil } }
    return columns.contains(field.index) && column(field).contains { $0 != Self.unset }
  }

  package var isEmpty: Bool { !has(.label) && cells.allSatisfy { $0 == Self.unset } }

  /// The 31 cells of one of `columns`, each a value or `unset`.
  package func column(_ field: Field) -> ArraySlice<Int64> {
    cells[start(of: field)..<start(of: field) + Month.maxDays]
  }

  /// Changes the 31 cells of a field at once, each a value or `unset`.
  package mutating func edit(_ field: Field, _ change: (inout MutableSpan<Int64>) throws -> Void)
    rethrows
  {
    addColumn(field)
    let start = start(of: field)
    try cells.withUnsafeMutableBufferPointer { all in
      // The span lives only within this closure, and checks its own bounds.
      let column = UnsafeMutableBufferPointer(rebasing: all[start..<start + Month.maxDays])
      var span = column.mutableSpan
      try change(&span)
    }
  }

  private func start(of field: Field) -> Int { columns.rank(of: field.index) * Month.maxDays }

  private mutating func addColumn(_ field: Field) {
    guard !columns.contains(field.index) else { return }
    cells.insert(contentsOf: repeatElement(Self.unset, count: Month.maxDays), at: start(of: field))
    columns.insert(field.index)
  }
}
