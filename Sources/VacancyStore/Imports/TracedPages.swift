import Postgres
import VacancyDomain

/// A page, and who wrote each of its cells.
package struct TracedPage: Sendable {
  package var page: SeriesMonth
  package var writers = Provenance()

  package init(_ page: SeriesMonth) { self.page = page }
}

/// The pages of one span, still to be decoded, so that other threads can do that.
package struct FetchedPages {
  fileprivate let rows: Slice<Rows>

  package func pages() throws -> [TracedPage] {
    try rows.map { row in
      var traced = TracedPage(try PageColumns.read(row).page)
      var packed = Unpacker(try row.value(PageColumns.all.count, as: Bytea.self).bytes)
      if !packed.isAtEnd { traced.writers = try Provenance(from: &packed) }
      return traced
    }
  }
}

/// What an import does to some months of one property.
package struct PagesWrite {
  /// What the import replaced, in a form that only an undo reads, and the currency of the prices in
  /// it.
  package typealias Journal = (data: [UInt8], currency: String?)

  let property: String
  let months: Range<Month>
  /// The stored pages that are replaced or removed.
  package var replaced: [(series: Series, month: Month)] = []
  package var journal: Journal = ([], nil)
  var added = CopyRows(columnCount: PageColumns.all.count + 1)

  package init(_ span: MonthSpan) {
    property = span.property
    months = span.months
  }

  package mutating func add(_ traced: TracedPage) {
    var packer = Packer()
    traced.writers.pack(into: &packer)
    added.row { [property] wire in
      PageColumns.write(traced.page, of: property, to: &wire)
      wire.field(Bytea(packer.bytes))
    }
  }
}

extension Session {
  /// The pages of each span, in the order of the spans.
  package func tracedPages(in spans: [MonthSpan]) -> Deferred<[FetchedPages]> {
    ask(numberedRows(PageColumns.list + ", writers", of: "dated_values", in: spans)) { rows in
      let numberColumn = PageColumns.all.count + 1
      var end = 0
      return try spans.indices.map { index in
        let start = end
        while end < rows.count, try rows[end].value(numberColumn) == index + 1 { end += 1 }
        return FetchedPages(rows: rows[start..<end])
      }
    }
  }

  /// Writes pages, and their journals. It needs only the lock of imports.
  package func write(_ writes: [PagesWrite], asImport id: Int) throws {
    deletePages(replacedBy: writes)
    let written = writes.filter { !$0.journal.data.isEmpty }
    guard !written.isEmpty else { return }
    try connection.copy(into: "dated_values", columns: PageColumns.all + ["writers"]) { copy in
      for write in written { try copy.add(write.added) }
    }
    let columns = ["property", "import", "first_month", "end_month", "currency", "data"]
    try connection.copy(into: "undo_values", columns: columns) { copy in
      for write in written {
        try copy.row { wire in
          wire.field(write.property)
          wire.field(id)
          wire.field(write.months.lowerBound)
          wire.field(write.months.upperBound)
          wire.field(write.journal.currency)
          wire.field(Bytea(write.journal.data))
        }
      }
    }
  }

  private func deletePages(replacedBy writes: [PagesWrite]) {
    let pages = writes.flatMap(\.replaced)
    guard !pages.isEmpty else { return }
    let keys = writes.flatMap { repeatElement($0.property, count: $0.replaced.count) }
    let replaced: ArrayTable = [
      "property": keys,
      "month": pages.map(\.month),
      "room": pages.map(\.series.room),
      "plan": pages.map(\.series.plan),
      "feed": pages.map(\.series.feed),
    ]
    connection.send(
      """
      DELETE FROM dated_values
      WHERE (property, month, room, plan, feed) IN (SELECT * FROM \(replaced, as: "replaced"))
        AND \(inShards(of: keys))
      """)
  }

  /// By property, the months in which an import wrote values.
  package func monthsWritten(byImport id: Int, of keys: [String]) throws -> [String: [Range<Month>]]
  {
    let rows = try connection.run(
      """
      SELECT property, first_month, end_month FROM undo_values
      WHERE property = ANY (\(keys)) AND import = \(id)
      """)
    var months: [String: [Range<Month>]] = [:]
    for row in rows {
      let (key, first, end) = try row.decode((String, Month, Month).self)
      months[key, default: []].append(first..<end)
    }
    return months
  }

  /// For each span, the parts of an import's journal that overlap it.
  package func journals(ofImport id: Int, in spans: [MonthSpan]) throws -> [[PagesWrite.Journal]] {
    let rows = try connection.run(
      """
      SELECT span.number, found.* FROM \(Query.numbered(spans)), LATERAL (
        SELECT data, currency FROM undo_values
        WHERE property = span.key AND import = \(id)
          AND first_month < span.end_month AND end_month > span.first_month
        \(lookingUp(spans.lazy.map(\.property)))
      ) AS found
      """)
    var journals = [[PagesWrite.Journal]](repeating: [], count: spans.count)
    for row in rows {
      let (number, data, currency) = try row.decode((Int, Bytea, String?).self)
      journals[number - 1].append((data.bytes, currency))
    }
    return journals
  }

  /// From the first month in which a property has pages or rooms sold to the last. With
  /// `feedsOnly`, only of feeds' pages.
  package func storedMonths(of key: String, feedsOnly: Bool) throws -> Range<Month>? {
    let rows = try connection.run(
      """
      SELECT min(month), max(month) FROM (
        SELECT month FROM dated_values WHERE property = \(key) AND (feed <> '' OR NOT \(feedsOnly))
        UNION ALL SELECT month FROM rooms_sold WHERE property = \(key) AND NOT \(feedsOnly)
      ) AS stored
      """)
    let (first, last) = try rows[0].decode((Month?, Month?).self)
    return monthRange(first, last)
  }
}
