import VacancyDomain
import VacancyJSON

/// One item of a call's `values`: some fields of one room type or rate plan, over a run of days.
struct ValueRange: Equatable, Sendable {
  struct Cell: Equatable, Sendable {
    let field: ChannexField
    let value: Int64
  }

  let id: String
  var days: Range<Day>
  let cells: [Cell]
}

extension DayTable {
  /// What must be sent to bring Channex from `accepted` to this table, nearest days first. Both
  /// start on the same day.
  func differences(from accepted: DayTable) -> [ValueRange] {
    let ranges = columns.keys.sorted().flatMap {
      differences(of: $0, from: accepted.columns[$0] ?? [:])
    }
    return ranges.sorted { $0.days.lowerBound < $1.days.lowerBound }
  }

  private func differences(of id: String, from accepted: [ChannexField: [Int64]]) -> [ValueRange] {
    guard let wanted = columns[id], wanted != accepted else { return [] }
    let columnPairs = ChannexField.all.compactMap { field in
      wanted[field].map { (field: field, wanted: $0, accepted: accepted[field]) }
    }
    var ranges: [ValueRange] = []
    for index in 0..<Self.dayCount {
      let given = columnPairs.filter { column in column.wanted[index] != Self.blank }
      let changed = given.filter { column in column.wanted[index] != column.accepted?[index] }.map(
        \.field)
      guard !changed.isEmpty else { continue }
      let sent = given.filter { column in changed.contains(where: column.field.isSent(with:)) }
      let cells = sent.map { column in
        ValueRange.Cell(field: column.field, value: column.wanted[index])
      }

      let day = firstDay + index
      if let last = ranges.last, last.days.upperBound == day, last.cells == cells {
        ranges[ranges.count - 1].days = last.days.lowerBound..<day + 1
      } else {
        ranges.append(ValueRange(id: id, days: day..<day + 1, cells: cells))
      }
    }
    return ranges
  }

  mutating func record(_ ranges: [ValueRange]) {
    for range in ranges {
      for cell in range.cells { set(cell.field, of: range.id, on: range.days, to: cell.value) }
    }
  }

  mutating func forget(_ ranges: [ValueRange]) {
    for range in ranges {
      for cell in range.cells { set(cell.field, of: range.id, on: range.days, to: Self.blank) }
    }
  }
}

/// The body of one call, with as many of the ranges as fit in it.
struct UpdateBody: Sendable {
  /// Channex takes 10 MB.
  static let maxBytes = 9_500_000

  private(set) var bytes = Array(#"{"values":["#.utf8)
  private(set) var ranges: [ValueRange] = []

  /// Only rates need the currency.
  init(_ all: [ValueRange], propertyID: String, currency: Currency?, maxBytes: Int = maxBytes) {
    for range in all {
      let item = JSONWriter.object { $0.put(range, propertyID: propertyID, currency: currency) }
      guard bytes.count + item.count + ",]}".utf8.count <= maxBytes else { break }
      if !ranges.isEmpty { bytes += ",".utf8 }
      bytes += item
      ranges.append(range)
    }
    bytes += "]}".utf8
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ range: ValueRange, propertyID: String, currency: Currency?) {
    let amount = { (units: Int64) in currency.map { Amount(units, $0) } }
    put("property_id", propertyID)
    put(range.cells.first?.field == .availability ? "room_type_id" : "rate_plan_id", range.id)
    put("date_from", range.days.lowerBound)
    put("date_to", range.days.upperBound - 1)
    for cell in range.cells {
      switch cell.field {
      case .availability: put("availability", Int(cell.value))
      case .rate: put("rate", ifSet: amount(cell.value))
      case .minStayArrival: put("min_stay_arrival", Int(cell.value))
      case .minStayThrough: put("min_stay_through", Int(cell.value))
      case .maxStay: put("max_stay", Int(cell.value))
      case .closedToArrival: put("closed_to_arrival", cell.value == 1)
      case .closedToDeparture: put("closed_to_departure", cell.value == 1)
      case .stopSell: put("stop_sell", cell.value == 1)
      case .occupancyRate: break
      }
    }
    let rates = range.cells.filter { $0.field.adults != nil }
    guard !rates.isEmpty else { return }
    put("rates", each: rates) { json, cell in
      json.put("occupancy", cell.field.adults)
      json.put("rate", ifSet: amount(cell.value))
    }
  }
}
