import VacancyDomain
import VacancyStore

/// A property's prices, restrictions and rooms over a range of days, as its admin sees them. Every
/// column has an entry for each day.
package struct RateTable {
  package static let maxDays = 366

  package let property: Property
  package let revision: Int
  package let days: Range<Day>
  /// The indices of the room types that it covers.
  package let rooms: [Int]
  /// Who wrote each value, if that was asked for.
  let history: RateHistory?
  package let rules: RuledRates?
  let stored: StoredMonths
  private let grids: Grids
  /// By month, and then by room type and day of the month.
  private let stocks: [Month: [[RoomStock]]]

  /// Shows every write that was committed before the call, with no worker involved. Allotments
  /// take from the rooms free only with `now`, which tells those that have been released.
  package init(
    of code: String, days: Range<Day>, room: Code?, withHistory: Bool = false,
    withSuggestions: Bool = true, at now: Instant? = nil, from database: Database
  ) throws {
    let (records, history) = try database.read { session in
      let property = try session.property(code)
      let key = property.code.key
      let history = withHistory ? try session.rateHistory(of: key, in: days.months) : nil
      // Rules that are applied show their last step, since that is what sells.
      guard let now, withSuggestions, property.policy.yield.isSuggested else {
        return (try session.rateRecords(of: key, toBuild: days.months), history)
      }
      return (try session.rateRecords(of: key, on: days, under: property, at: now), history)
    }
    try self.init(records, days: days, room: room, history: history, at: now)
  }

  package init(
    _ records: RateRecords, days: Range<Day>, room: Code?, history: RateHistory? = nil,
    at now: Instant?
  ) throws {
    let months = days.months
    let property = records.property
    if let room {
      guard let index = property.roomIndex(room) else {
        throw Refusal.unknownRoom(room.text, known: property.rooms.map(\.code))
      }
      rooms = [index]
    } else {
      rooms = Array(property.rooms.indices)
    }
    self.property = property
    self.days = days
    self.history = history
    revision = records.revision
    stored = records.stored
    rules = RuledRates(of: property, on: days, from: records.stored)
    grids = rules?.sold ?? Grids(property: property, months: months, from: records.stored)
    let today = now.map { property.zone.day(at: $0) }
    let stockByMonth = months.map { month in
      (month, records.stored.stock(of: property, in: month, today: today))
    }
    stocks = Dictionary(uniqueKeysWithValues: stockByMonth)
  }

  package func products(of room: Int) -> [Product] { property.products.filter { $0.room == room } }

  package func stock(of room: Int) -> [RoomStock] {
    days.compactMap { day in stocks[day.month]?[room][day.indexInMonth] }
  }

  /// Each night's price for the room type's standard party, before promotions and charges.
  package func prices(of product: Product) -> [Price?] { prices(of: product, in: grids) }

  func prices(of product: Product, in grids: Grids) -> [Price?] {
    let product = grids.property.products[product.index]
    let party = Party(standardOf: property.rooms[product.room])
    return days.map { night in
      let price = grids.price(of: product, on: night, for: party)
      return price > 0 ? price : nil
    }
  }

  /// The restrictions that are in force, with those that the product inherits.
  package func restrictions(of product: Product) -> [Restrictions] {
    days.map { grids.restrictions(of: product, on: $0) }
  }

  package func allotments(of product: Product) -> [Int64?] {
    let series = property.series(of: product)
    return days.map { stored.value(.allotment, of: series, on: $0) }
  }

  package var labels: [String?] {
    days.map { day in stored.page(.property, in: day.month)?[labelOn: day.indexInMonth] }
  }

  /// The numeric fields of a series that have a value on some day, in the order of
  /// `Field.allCases`.
  func storedColumns(of series: Series) -> [(field: Field, values: [Int64?])] {
    let pages = days.months.map { month in
      (days: indices(in: month), page: stored.page(series, in: month))
    }
    let fields = Field.allCases.filter { field in
      field != .label && pages.contains { $0.page?.has(field) == true }
    }
    return fields.compactMap { field in
      let values = pages.flatMap { days, page in days.map { page?[field, $0] } }
      return values.contains { $0 != nil } ? (field, values) : nil
    }
  }

  /// The fields of a series that an import has set or cleared on some day, with each day's import.
  func writerColumns(of series: Series) -> [(field: Field, imports: [Int?])] {
    let pages = days.months.map { month in
      (days: indices(in: month), writers: history?.pages[month]?[series])
    }
    let fields = Set(pages.flatMap { $0.writers?.shares.map(\.field) ?? [] })
    return fields.sorted().compactMap { field in
      let writers = pages.flatMap { days, writers in
        days.map { writers?.writer(of: field, day: $0) }
      }
      let imports = writers.map { $0 == Provenance.nobody ? nil : $0 }
      return imports.contains { $0 != nil } ? (field, imports) : nil
    }
  }

  /// The feeds that have blocks stored for a room type, by name.
  func feeds(of room: Int) -> [Series] {
    let key = property.rooms[room].code.key
    let all = days.months.flatMap { month in Array((stored.pages[month] ?? [:]).keys) }
    let feeds = Set(all.filter { series in series.room == key && series.isOfFeed })
    return feeds.sorted { $0.feed < $1.feed }
  }

  /// The table's days within a month, counted from 0.
  private func indices(in month: Month) -> Range<Int> {
    let covered = month.days.clamped(to: days)
    return covered.lowerBound - month.firstDay..<covered.upperBound - month.firstDay
  }
}

extension Party {
  /// The party that a room type's plain `price` is for. Places that adults may not take go to the
  /// oldest of children.
  package init(standardOf room: RoomType) {
    let adults = min(room.standardGuests, room.maxAdults)
    let children = min(room.standardGuests - adults, Limits.childrenInParty)
    self.init(
      adults: adults, childAges: Array(repeating: Limits.childAges.upperBound, count: children))
  }
}
