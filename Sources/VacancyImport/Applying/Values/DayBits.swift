import VacancyDomain

/// Some cells of a page.
struct CellSet {
  /// By the field's index.
  private var days = InlineArray<46, UInt32>(repeating: 0)
  private var indices = IndexMask()

  var isEmpty: Bool { indices.isEmpty }
  var fields: some Sequence<Field> { indices.lazy.map(Field.init) }

  subscript(field: Field) -> UInt32 { days[field.index] }

  mutating func insert(_ more: UInt32, of field: Field) {
    guard more != 0 else { return }
    days[field.index] |= more
    indices.insert(field.index)
  }

  /// The field stays among `fields`.
  mutating func remove(_ fewer: UInt32, of field: Field) { days[field.index] &= ~fewer }
}

extension SeriesMonth {
  /// The days on which a field has a value.
  func days(with field: Field) -> UInt32 {
    if field == .label { return labels.isEmpty ? 0 : UInt32(where: { labels[$0] != nil }) }
    guard columns.contains(field.index) else { return 0 }
    let cells = column(field)
    return UInt32(where: { cells[cells.startIndex + $0] != SeriesMonth.unset })
  }

  var fields: [Field] { columns.map(Field.init) + (labels.isEmpty ? [] : [.label]) }
}

extension UInt32 {
  /// The days of a month that pass a test.
  @inline(__always)
  init(where isMember: (Int) -> Bool) {
    self = 0
    for day in 0..<31 where isMember(day) { self |= 1 &<< UInt32(day) }
  }
}

extension IndexMask {
  init(_ days: UInt32) { self.init(bits: UInt64(days)) }
}

extension Month {
  func days(in bits: UInt32) -> [Day] { IndexMask(bits).map { [firstDay] in firstDay + $0 } }
}
