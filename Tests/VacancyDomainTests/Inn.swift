@testable import VacancyDomain

/// Repeats for a seed, unlike the system's generator.
struct SeededRandom: RandomNumberGenerator {
  private var state: UInt128

  init(seed: Int) { state = UInt128(2 * seed + 1) &* 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835 }

  mutating func next() -> UInt64 {
    state &*= 0xDA94_2042_E4DD_58B5
    return UInt64(state >> 64)
  }

  mutating func chance(_ percent: Int) -> Bool { Int.random(in: 0..<100, using: &self) < percent }
}

/// One room type of three rooms, sold under BAR and a plan derived from it.
func inn(derivation: Derivation = Derivation(parent: Code("BAR")!), charges: [Charge] = [])
  -> Property
{
  let room = RoomType(code: Code("DBL")!, count: 3)
  var derived = RatePlan(code: Code("SAVER")!, rooms: [room.code])
  derived.derivation = derivation
  return Property(
    code: Code("inn")!, name: "Inn", zone: ZoneRules(name: "UTC", periods: []),
    currency: Currency("EUR")!,
    policy: Property.Policy(), rooms: [room],
    plans: [RatePlan(code: Code("BAR")!, rooms: [room.code]), derived],
    promotions: [], charges: charges)
}

/// Every kind of dated value, scattered over some months.
func randomRecords(
  for property: Property, in months: Range<Month>, using random: inout SeededRandom
) -> StoredMonths {
  var records = StoredMonths()
  for month in months {
    var (counts, labels) = (
      SeriesMonth(series: Series(room: "dbl"), month: month),
      SeriesMonth(series: .property, month: month)
    )
    for product in property.products {
      var page = SeriesMonth(series: property.series(of: product), month: month)
      for day in 0..<month.dayCount {
        if product.parent == nil, random.chance(97) {
          page[.price(guests: .random(in: 2...3, using: &random)), day] = .random(
            in: 1...30_000, using: &random)
        }
        for field in Field.allCases
        where field.scope == .product && field.kind != .price && random.chance(3) {
          page[field, day] =
            switch field.kind {
            case .flag: .random(in: 0...1, using: &random)
            case .length: .random(in: 0...35, using: &random)
            case .count: .random(in: 0...4, using: &random)
            default: StayLengths(bits: .random(in: 0...(.max), using: &random)).stored
            }
        }
        if random.chance(3) { counts[.outOfOrder, day] = .random(in: 0...4, using: &random) }
        if random.chance(3) { labels[labelOn: day] = "Fête \(day)" }
      }
      records.insert(page)
    }
    records.insert(counts)
    records.insert(labels)
  }
  return records
}
