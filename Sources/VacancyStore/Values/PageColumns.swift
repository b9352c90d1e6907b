import Postgres
import VacancyDomain

/// How one month of a series lies in a row of `dated_values`: its keys, and then an array for each
/// field.
enum PageColumns {
  static let keys = ["property", "month", "room", "plan", "feed"]
  static let all = keys + Field.allCases.map(\.name)
  static let list = all.joined(separator: ", ")

  /// Reads a row that starts with `all`. A value out of range is refused here, so that no sum can
  /// overflow later.
  static func read(_ row: Row) throws -> (property: String, page: SeriesMonth) {
    let (property, month, room, plan, feed) = try row.decode(
      (String, Month, String, String, String).self)
    var page = SeriesMonth(series: Series(room: room, plan: plan, feed: feed), month: month)
    for field in Field.allCases where !row.isNull(keys.count + field.index) {
      try row.read(keys.count + field.index) { column in
        guard var column else { return }
        let days = 0..<min(try column.arrayCount(), month.dayCount)
        if field.kind == .text {
          for day in days {
            guard var text = try column.field() else { continue }
            page[labelOn: day] = text.text()
          }
          return
        }
        let largest = field.kind == .price ? Limits.amount : Int64(Int32.max)
        try page.edit(field) { cells in
          for day in days {
            guard var cell = try column.field() else { continue }
            cells[day] = try cell.integer()
            guard cells[day] >= 0, cells[day] <= largest else {
              throw PostgresError(
                .decoding,
                "\(cells[day]) is out of range, in \(property) on \(month.firstDay + day)")
            }
          }
        }
      }
    }
    return (property, page)
  }

  /// Writes the fields of `all`, for COPY.
  static func write(_ page: SeriesMonth, of property: String, to wire: inout WireWriter) {
    wire.field(property)
    wire.field(page.month)
    for part in [page.series.room, page.series.plan, page.series.feed] { wire.field(part) }
    let dayCount = page.month.dayCount
    for field in Field.allCases {
      guard page.has(field) else {
        wire.null()
        continue
      }
      switch field.kind {
      case .text: wire.field(Array(page.labels.prefix(dayCount)))
      case .price: write(page.column(field).prefix(dayCount), as: .bigint, Int64.self, to: &wire)
      case .flag: write(page.column(field).prefix(dayCount), as: .bool, UInt8.self, to: &wire)
      case .length, .lengths, .count:
        write(page.column(field).prefix(dayCount), as: .integer, Int32.self, to: &wire)
      }
    }
  }

  /// Imports write millions of cells, so these go straight into space that is made for the whole
  /// array.
  private static func write<Cell: FixedWidthInteger & BitwiseCopyable>(
    _ cells: ArraySlice<Int64>, as type: PostgresType, _: Cell.Type, to wire: inout WireWriter
  ) {
    let width = MemoryLayout<Cell>.size
    wire.field { wire in
      wire.arrayHeader(of: type, count: cells.count)
      wire.put(capacity: cells.count * (4 + width)) { space in
        var used = 0
        for cell in cells {
          // COPY gives each element's length first, and -1 for a null.
          let length = Int32(cell == SeriesMonth.unset ? -1 : width)
          space.storeBytes(of: length.bigEndian, toByteOffset: used, as: Int32.self)
          used += 4
          guard cell != SeriesMonth.unset else { continue }
          space.storeBytes(of: Cell(cell).bigEndian, toByteOffset: used, as: Cell.self)
          used += width
        }
        return used
      }
    }
  }
}
