import VacancyDomain
import VacancyJSON
import VacancyStore

extension RateTable {
  /// Adds the table's members to an object. Columns with no value on any day are left out.
  package func put(to json: inout JSONWriter) {
    json.put("property", property.code)
    json.put("currency", property.currency.code)
    json.put("revision", revision)
    json.put("from", days.lowerBound)
    json.put("to", days.upperBound - 1)
    json.put("yield_mode", rules?.mode.rawValue)
    let seasons = days.map { day in
      property.season(of: day).map { index in property.seasons[index].code }
    }
    json.put("seasons", seasons)
    let labels = labels
    json.put("values") { json in
      if labels.contains(where: { $0 != nil }) { json.put("label", labels) }
    }
    putWriters(of: .property, to: &json)
    json.put("rooms", each: rooms) { json, room in put(room: room, to: &json) }
  }

  /// The imports that its `writers` name.
  package var imports: [PastImport]? { history?.imports }

  private func put(room: Int, to json: inout JSONWriter) {
    let code = property.rooms[room].code
    let stock = stock(of: room)
    json.put("code", code)
    json.put("stock") { json in
      json.put("free", stock.map(\.free))
      json.put("booked", stock.map(\.booked))
      json.put("held", stock.map(\.held))
      json.put("blocked", stock.map(\.blocked))
      json.put("turnover", stock.map(\.turnover))
      json.put("shared", stock.map(\.shared))
      json.put("allotted", stock.map(\.allotted))
      json.put("oversold", stock.map(\.oversold))
      json.put("occupied", stock.map(\.occupied))
      json.put("capacity", stock.map { max(0, $0.capacity) })
    }
    if rules != nil {
      let outcomes = outcomes(of: room)
      json.put("yield") { json in
        json.put("percent", outcomes.map(\.percent))
        json.put("rules", outcomes.map(\.rules))
      }
    }
    let blocks = feeds(of: room).flatMap { series in
      storedColumns(of: series).map { (series.feed, $0.values) }
    }
    json.put("feeds", each: blocks) { json, block in
      let (feed, counts) = block
      json.put("feed", feed)
      json.put("blocked", counts.map { Int($0 ?? 0) })
    }
    put("values", storedColumns(of: Series(room: code.key)), to: &json)
    putWriters(of: Series(room: code.key), to: &json)
    json.put("plans", each: products(of: room)) { json, product in
      put(product: product, to: &json)
    }
  }

  private func put(product: Product, to json: inout JSONWriter) {
    let series = property.series(of: product)
    json.put("code", property.plans[product.plan].code)
    json.put("prices", amounts(prices(of: product)))
    if let (loaded, ruled) = pricesAroundRules(of: product) {
      json.put("follows_rules", property.followsRules(plan: product.plan))
      json.put("loaded_prices", amounts(loaded))
      json.put("ruled_prices", amounts(ruled))
    }
    put("values", storedColumns(of: series), to: &json)
    put("inherited", inheritedColumns(of: product), to: &json)
    putWriters(of: series, to: &json)
  }

  private func amounts(_ prices: [Price?]) -> [Amount?] {
    prices.map { price in price.map { Amount($0, property.currency) } }
  }

  /// The restrictions that are in force on a derived product's parent.
  private func inheritedColumns(of product: Product) -> [(field: Field, values: [Int64?])] {
    guard let parent = product.parent else { return [] }
    let nights = restrictions(of: property.products[parent])
    return Field.restrictions.compactMap { field in
      let values = nights.map { $0.storedValue(of: field) }
      return values.contains { $0 != nil } ? (field, values) : nil
    }
  }

  private func put(
    _ name: StaticString, _ columns: [(field: Field, values: [Int64?])], to json: inout JSONWriter
  ) {
    json.put(name) { json in
      for (field, values) in columns {
        json.key(named: field.name)
        let cells = values.map { value in
          value.map { DatedValue(kind: field.kind, stored: $0, currency: property.currency) }
        }
        cells.write(to: &json)
      }
    }
  }

  private func putWriters(of series: Series, to json: inout JSONWriter) {
    guard history != nil else { return }
    json.put("writers") { json in
      for (field, imports) in writerColumns(of: series) {
        json.key(named: field.name)
        imports.write(to: &json)
      }
    }
  }
}

/// A stored number, written in the form in which an edit gives it.
private struct DatedValue: JSONValue {
  let kind: Field.Kind
  let stored: Int64
  let currency: Currency

  func write(to json: inout JSONWriter) {
    switch kind {
    case .price: Amount(stored, currency).write(to: &json)
    case .flag: (stored != 0).write(to: &json)
    case .lengths: StayLengths(stored: stored).listed.write(to: &json)
    case .length, .count, .text: Int(stored).write(to: &json)
    }
  }
}

extension StayLengths {
  /// As a sheet writes them: `7 14`, `none`, or `0` for all.
  package var listed: String {
    if self == .all { return "0" }
    return isEmpty ? "none" : map(String.init).joined(separator: " ")
  }
}

extension Restrictions {
  /// One restriction as it would be stored, or `nil` if it restricts nothing.
  package func storedValue(of field: Field) -> Int64? {
    let value: Int64 =
      switch field {
      case .stopSell: stopSell ? 1 : 0
      case .closedToArrival: closedToArrival ? 1 : 0
      case .closedToDeparture: closedToDeparture ? 1 : 0
      case .minStayArrival: Int64(minStayArrival)
      case .minStayThrough: Int64(minStayThrough)
      case .maxStayArrival: Int64(maxStayArrival)
      case .maxStayThrough: Int64(maxStayThrough)
      case .stayLengths: stayLengths.stored
      default: 0
      }
    return value == 0 ? nil : value
  }
}
