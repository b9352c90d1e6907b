import VacancyDomain
import VacancyStore

/// One plan's loaded prices and stay rules, night by night, in the terms of a price list.
package struct PriceList {
  /// A column of a rate sheet, with an entry for each night.
  package struct Line {
    package let name: String
    package let kind: Field.Kind
    package let values: [Int64?]
  }

  private static let rules: [Field] = [.minStayArrival, .minStayThrough, .closedToArrival]

  package let property: Property
  package let plan: Int
  package let revision: Int
  /// The nights on sale, and beyond them those of a season that has none yet.
  package let days: Range<Day>
  /// For each season, the nights that a price for it is loaded on.
  package let seasonNights: [[ClosedRange<Day>]]
  private let stored: StoredMonths

  /// With no plan, it is that of the first one that has prices of its own.
  init(of key: String, plan code: Code?, at now: Instant, in session: Session) throws {
    let (property, revision) = try session.propertyAndRevision(key)
    let pricedPlans = Set(property.products.filter { $0.parent == nil }.map(\.plan)).sorted()
    guard let plan = pricedPlans.first(where: { code == nil || property.plans[$0].code == code })
    else {
      throw Refusal.unknownPlan(
        code?.text ?? "", known: pricedPlans.map { property.plans[$0].code })
    }
    let clock = property.clock(at: now)
    seasonNights = property.seasons.indices.map { property.nightsToLoad(ofSeason: $0, by: clock) }
    let lastOfSeasons = seasonNights.compactMap(\.last?.upperBound).max() ?? clock.lastDay
    days = clock.today..<max(clock.lastDay, lastOfSeasons) + 1
    stored = try session.currentRecords(of: key, in: days.months)
    self.property = property
    self.revision = revision
    self.plan = plan
  }

  package var products: [Product] { property.products.filter { $0.plan == plan } }

  /// The lines that have a value on some night. The standard party's price is given on each basis.
  package func lines(of product: Product) -> [Line] {
    let room = property.rooms[product.room]
    let prices = values(.price(guests: room.standardGuests), of: product)
    let perPerson = prices.map { price -> Price? in
      guard let price, price.isMultiple(of: Price(room.standardGuests)) else { return nil }
      return price / Price(room.standardGuests)
    }
    let weekly = WeeklyPrice.all(behind: prices, from: days.lowerBound).map { $0?.total }
    var lines = [
      Line(name: PriceBasis.night.rawValue, kind: .price, values: prices),
      Line(name: PriceBasis.person.rawValue, kind: .price, values: perPerson),
      Line(name: PriceBasis.week.rawValue, kind: .price, values: weekly),
    ]
    if room.standardGuests > 1 {
      let singles = values(.price(guests: 1), of: product)
      let supplements = zip(singles, perPerson).map { single, share -> Price? in
        guard let single, let share else { return nil }
        return single - share
      }
      lines.append(Line(name: "single_supplement", kind: .price, values: supplements))
    }
    let otherParties = (1...room.maxGuests).filter { $0 != room.standardGuests }
    lines += (otherParties.map(Field.price(guests:)) + Self.rules).map { field in
      Line(name: field.name, kind: field.kind, values: values(field, of: product))
    }
    return lines.filter { line in line.values.contains { $0 != nil } }
  }

  /// Whether the prices were loaded by the week, which shows where one is no multiple of seven.
  package var looksWeekly: Bool {
    products.contains { product in
      let guests = property.rooms[product.room].standardGuests
      let prices = values(.price(guests: guests), of: product)
      let weekly = WeeklyPrice.all(behind: prices, from: days.lowerBound)
      return weekly.indices.dropLast(6).contains { start in
        guard let price = weekly[start], !price.total.isMultiple(of: 7) else { return false }
        return weekly[start..<start + 7].allSatisfy { $0 == price }
      }
    }
  }

  private func values(_ field: Field, of product: Product) -> [Int64?] {
    let series = property.series(of: product)
    return days.months.flatMap { month in
      let page = stored.page(series, in: month)
      let covered = month.days.clamped(to: days)
      return covered.map { page?[field, $0 - month.firstDay] }
    }
  }
}

extension Operations {
  package static let readPriceList = Operation(for: .granted(.readRates)) {
    (context, plan: Code?) in
    try context.database.read { session in
      try PriceList(of: context.key, plan: plan, at: context.now, in: session)
    }
  }
}
