import VacancyDomain

/// One of the values that Channex holds for a room type or a rate plan on a day.
enum ChannexField: Hashable, Sendable {
  case availability, rate, minStayArrival, minStayThrough, maxStay, closedToArrival,
    closedToDeparture, stopSell
  /// The rate for this many adults.
  case occupancyRate(Int)

  /// A field's number in storage is its index here, so new ones go at the end.
  static let all: [ChannexField] =
    [
      .availability, .rate, .minStayArrival, .minStayThrough, .maxStay, .closedToArrival,
      .closedToDeparture, .stopSell,
    ]
    + (1...Limits.guestsInRoom).map(occupancyRate)

  var adults: Int? {
    guard case .occupancyRate(let adults) = self else { return nil }
    return adults
  }

  /// To Channex `rates` is one field, and it wants the two kinds of minimum stay together.
  func isSent(with changed: ChannexField) -> Bool {
    switch (self, changed) {
    case (.occupancyRate, .occupancyRate), (.minStayArrival, .minStayThrough),
      (.minStayThrough, .minStayArrival):
      true
    default: self == changed
    }
  }
}

/// Values day by day, for each field of each of Channex's ids: those that it should hold, or those
/// that it does.
struct DayTable: Equatable, Sendable {
  /// Where there is nothing to send, or where what Channex holds is not known.
  static let blank: Int64 = -1
  static let dayCount = 500

  let firstDay: Day
  /// By id and field, a value for each of `days`.
  var columns: [String: [ChannexField: [Int64]]] = [:]

  var days: Range<Day> { firstDay..<firstDay + Self.dayCount }

  /// The same values in a table that starts on another day. The days that it gains are blank.
  func starting(on day: Day) -> DayTable {
    guard day != firstDay else { return self }
    let shift = day - firstDay
    let moved = columns.mapValues { fields in
      fields.mapValues { values in
        (shift..<shift + Self.dayCount).map { index in
          values.indices.contains(index) ? values[index] : Self.blank
        }
      }
    }
    return DayTable(firstDay: day, columns: moved)
  }

  mutating func set(_ field: ChannexField, of id: String, on changed: Range<Day>, to value: Int64) {
    let blanks = { [Int64](repeating: Self.blank, count: Self.dayCount) }
    for day in changed.clamped(to: days) {
      columns[id, default: [:]][field, default: blanks()][day - firstDay] = value
    }
  }
}

extension DayTable {
  /// Runs of equal days are folded, so an ordinary property takes a few kilobytes.
  var packed: [UInt8] {
    var packer = Packer()
    packer.put(firstDay.number)
    for (id, fields) in columns {
      packer.put(id)
      packer.put(fields.count)
      for (field, values) in fields {
        packer.put(ChannexField.all.firstIndex(of: field) ?? 0)
        var start = 0
        while start < values.count {
          let end = values[start...].firstIndex { $0 != values[start] } ?? values.count
          packer.put(end - start)
          packer.put(values[start] - Self.blank)
          start = end
        }
      }
    }
    return packer.bytes
  }

  init(packed bytes: [UInt8]) throws(CorruptData) {
    var packed = Unpacker(bytes)
    self.init(firstDay: Day(number: Int(try packed.number() as Int32)))
    while !packed.isAtEnd {
      guard let id = try packed.text() else { throw CorruptData() }
      for _ in 0..<(try packed.count()) {
        let number: Int = try packed.number()
        guard ChannexField.all.indices.contains(number) else { throw CorruptData() }
        var values: [Int64] = []
        while values.count < Self.dayCount {
          let run: Int = try packed.number()
          let stored: Int64 = try packed.number()
          guard run > 0, run <= Self.dayCount - values.count else { throw CorruptData() }
          values += repeatElement(stored + Self.blank, count: run)
        }
        columns[id, default: [:]][ChannexField.all[number]] = values
      }
    }
  }
}
