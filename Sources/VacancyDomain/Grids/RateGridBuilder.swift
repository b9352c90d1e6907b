extension RateGrid {
  /// Builds months from records that hold their `Grids.monthsRead`.
  package static func build(_ months: [Month], of property: Property, from records: StoredMonths)
    -> [(Month, RateGrid)]
  {
    let series = property.products.map(property.series)
    var resolved: [Month: ResolvedMonth] = [:]
    return months.sorted().map { month in
      // Only the months still to come are kept, to bound the memory.
      resolved = resolved.filter { $0.key >= month }
      let reach = Grids.monthsRead(toBuild: [month]).map { read in
        let known = resolved[read] ?? ResolvedMonth(read, property, series, records)
        resolved[read] = known
        return known
      }
      let labels = records.page(.property, in: month)?.labels ?? []
      return (month, RateGrid(property, reach: reach, labels: labels))
    }
  }

  /// `reach` is the month itself, and then the later ones that its stays can run into.
  private convenience init(_ property: Property, reach: [ResolvedMonth], labels: [String?]) {
    let layout = GridLayout(property, reach: reach)
    let rules = RuleTables(of: layout.rowOwners, reach: reach)
    self.init(
      slots: layout.slots, guestsOfColumn: layout.guestsOfColumn, closures: rules.closures,
      lengthRules: rules.distinct.all, ruleIndices: PackedNumbers(rules.indices),
      prices: PackedNumbers(layout.prices), labels: labels)
  }
}

/// Gives each product a row of restrictions and, unless it starts from its parent's prices, its
/// columns of prices.
private struct GridLayout {
  private struct Column {
    let page: SeriesMonth
    let field: Field
    let room: Int
    /// What the rules came to, if they are applied to these prices.
    let yield: YieldMonth?
  }

  private let property: Property
  private(set) var slots: [RateGrid.Slot]
  /// By row, the product whose restrictions it has.
  private(set) var rowOwners: [Int] = []
  private var columns: [Column] = []

  init(_ property: Property, reach: [ResolvedMonth]) {
    self.property = property
    slots = Array(repeating: RateGrid.Slot(), count: property.products.count)
    for index in property.parentsFirst {
      let product = property.products[index]
      if let parent = product.parent, reach.allSatisfy({ $0.pages[index] == nil }) {
        slots[index].row = slots[parent].row
      } else {
        slots[index].row = UInt16(rowOwners.count)
        rowOwners.append(index)
      }
      guard product.parent == nil || product.standsApart else { continue }
      guard let page = reach[0].pages[property.products.root(of: product).index] else { continue }
      let yield = product.isRuled ? reach[0].yields[page.series.room] : nil
      let fields = page.columns.map(Field.init).filter { $0.kind == .price }
      slots[index].firstColumn = UInt16(columns.count)
      slots[index].columnCount = UInt16(fields.count)
      columns += fields.map { Column(page: page, field: $0, room: product.room, yield: yield) }
    }
  }

  var guestsOfColumn: [UInt8] { columns.map { UInt8($0.field.guests ?? 0) } }

  /// By column and then by day. 0 where none is loaded.
  var prices: [Price] {
    var prices = [Price](repeating: 0, count: Month.maxDays * columns.count)
    for (column, source) in columns.enumerated() {
      let first = column * Month.maxDays
      for (day, cell) in source.page.column(source.field).enumerated() {
        prices[first + day] = max(0, cell)
      }
      guard let yield = source.yield else { continue }
      for day in 0..<yield.month.dayCount where prices[first + day] > 0 {
        let percent = yield.percent(on: day)
        let ruled = property.ruledPrice(prices[first + day], inRoom: source.room, by: percent)
        prices[first + day] = ruled.price
      }
    }
    return prices
  }
}

/// The closures and the rules of length of each row.
private struct RuleTables {
  private(set) var closures: [RateGrid.Closures] = []
  private(set) var distinct = DistinctRules()
  /// By row and then by day, an index among the distinct rules.
  private(set) var indices: [Int64]

  init(of rowOwners: [Int], reach: [ResolvedMonth]) {
    indices = Array(repeating: 0, count: Month.maxDays * rowOwners.count)
    closures.reserveCapacity(rowOwners.count)
    var days: [Restrictions] = []
    for (row, product) in rowOwners.enumerated() {
      days.removeAll(keepingCapacity: true)
      for month in reach { days += month.restrictions[product] }
      let dayCount = reach[0].restrictions[product].count
      closures.append(RateGrid.Closures(days, dayCount: dayCount))

      let hasThroughLimits = days.contains(where: \.limitsStaysThrough)
      for day in 0..<dayCount {
        let allowed =
          hasThroughLimits ? days.lengthsAllowed(from: day) : days[day].lengthsAllowedOnArrival
        let rule = RateGrid.LengthRule(limits: days[day].withoutClosures, allowed: allowed)
        indices[row * Month.maxDays + day] = Int64(distinct.index(of: rule))
      }
    }
  }
}

extension RateGrid.Closures {
  /// Takes a month's days, and at least one after them.
  fileprivate init(_ days: [Restrictions], dayCount: Int) {
    self.init()
    for day in 0..<dayCount {
      if days[day].stopSell { stopSell.insert(day) }
      if days[day].closedToArrival { toArrival.insert(day) }
    }
    for day in 0...dayCount where days[day].closedToDeparture { toDeparture.insert(day) }
  }
}

/// Each product's page and restrictions in one month.
private struct ResolvedMonth {
  let pages: [SeriesMonth?]
  /// By the key of a room type.
  let yields: [String: YieldMonth]
  private(set) var restrictions: [[Restrictions]]

  init(_ month: Month, _ property: Property, _ series: [Series], _ records: StoredMonths) {
    let stored = records.pages[month] ?? [:]
    pages = series.map { stored[$0] }
    yields = records.yields[month] ?? [:]
    let unrestricted = Array(repeating: Restrictions(), count: month.dayCount)
    restrictions = Array(repeating: unrestricted, count: series.count)
    for index in property.parentsFirst {
      var days = restrictions[property.products[index].parent ?? index]
      if let page = pages[index] {
        for day in days.indices { days[day].apply(page, day: day) }
      }
      restrictions[index] = days
    }
  }
}

/// Gives each different rule of length an index.
private struct DistinctRules {
  /// A month has few, so a search is quicker than a hash until there are this many.
  private static let searched = 32

  private(set) var all: [RateGrid.LengthRule] = []
  private var later: [RateGrid.LengthRule: Int] = [:]

  mutating func index(of rule: RateGrid.LengthRule) -> Int {
    if let index = all.prefix(Self.searched).firstIndex(of: rule) ?? later[rule] { return index }
    if all.count >= Self.searched { later[rule] = all.count }
    all.append(rule)
    return all.count - 1
  }
}
