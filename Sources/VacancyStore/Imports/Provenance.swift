import Postgres
import VacancyDomain

/// The import that each cell of a page counts as written by. Days are bits, from 0 for the first of
/// the month.
package struct Provenance: Equatable, Sendable {
  /// Stands for no import.
  package static var nobody: Int { 0 }

  package struct Share: Equatable, Sendable {
    package let writer: Int
    package let field: Field
    package fileprivate(set) var days: UInt32
  }

  /// No two overlap, none is empty, and none is nobody's.
  package private(set) var shares: [Share] = []

  package init() {}

  package init(from packed: inout Unpacker) throws {
    shares = try packed.list { packed in
      let writer: Int = try packed.number()
      let index: Int = try packed.number()
      guard Field.allCases.indices.contains(index) else { throw CorruptData() }
      return Share(writer: writer, field: Field(index: index), days: try packed.number())
    }
  }

  package func pack(into packer: inout Packer) {
    packer.put(shares.count)
    for share in shares {
      packer.put(share.writer)
      packer.put(share.field.index)
      packer.put(share.days)
    }
  }

  package func writer(of field: Field, day: Int) -> Int {
    let bit: UInt32 = 1 << day
    let share = shares.first { $0.field == field && $0.days & bit != 0 }
    return share?.writer ?? Self.nobody
  }

  package mutating func assign(_ days: UInt32, of field: Field, to writer: Int) {
    var unplaced = writer == Self.nobody ? 0 : days
    for index in shares.indices.reversed() where shares[index].field == field {
      if shares[index].writer == writer {
        shares[index].days |= days
        unplaced = 0
      } else {
        shares[index].days &= ~days
        if shares[index].days == 0 { shares.remove(at: index) }
      }
    }
    if unplaced != 0 { shares.append(Share(writer: writer, field: field, days: unplaced)) }
  }

  /// The days of a field that have a writer.
  package func days(of field: Field) -> UInt32 {
    var days: UInt32 = 0
    for share in shares where share.field == field { days |= share.days }
    return days
  }

  /// The days of a field on which two pages have the same writer, or both have none.
  package func days(of field: Field, agreeingWith other: Provenance) -> UInt32 {
    var same = ~(days(of: field) | other.days(of: field))
    for share in shares where share.field == field {
      let others = other.shares.first { $0.field == field && $0.writer == share.writer }
      same |= share.days & (others?.days ?? 0)
    }
    return same
  }
}

/// The imports behind some months of one property's values, as far as they can still be undone.
package struct ValueWriters: Sendable {
  fileprivate let pages: [Month: [Series: Provenance]]
  fileprivate let undoable: Set<Int>

  package func `import`(_ field: Field, of series: Series, on day: Day) -> Int? {
    let writer = pages[day.month]?[series]?.writer(of: field, day: day.indexInMonth)
    return writer.flatMap { undoable.contains($0) ? $0 : nil }
  }
}

extension Session {
  package func writers(of property: String, in months: Range<Month>) throws -> ValueWriters {
    let (pages, ids) = try provenance(of: property, in: months)
    let recent = try connection.run(
      "SELECT id FROM imports WHERE id = ANY (\(ids)) AND \(Self.isRecentImport)")
    return ValueWriters(pages: pages, undoable: Set(try recent.values()))
  }

  /// Who wrote the pages of some months, and each import that is among them.
  func provenance(
    of key: String, in months: Range<Month>
  ) throws -> (pages: [Month: [Series: Provenance]], imports: [Int]) {
    var pages: [Month: [Series: Provenance]] = [:]
    var ids: Set<Int> = []
    for traced in try tracedPages(in: [MonthSpan(key, months)]).get()[0].pages() {
      pages[traced.page.month, default: [:]][traced.page.series] = traced.writers
      ids.formUnion(traced.writers.shares.map(\.writer))
    }
    return (pages, Array(ids))
  }
}
