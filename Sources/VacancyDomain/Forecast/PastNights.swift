import Foundation

/// The nights that a forecast learns from: those before one day, as they were known on that day.
struct PastNights {
  struct Night {
    let day: Day
    let sold: Int
    /// A night counts half as much as one a year later.
    let weight: Double
  }

  /// Two years, and the weeks beside the same night of the year before last.
  static let longest = 760

  let nights: [Night]
  /// The books say nothing of the days before this, so they were not empty but unknown.
  private let firstSale: Day?
  /// The share of its rooms at which the hotel stops selling. Many never sell their last few.
  let ceiling: Double

  init(in books: Books, before today: Day, capacity: (Day) -> Int) {
    let days = (today - Self.longest..<today).drop { books.sold(on: $0, asOf: today) == 0 }
    nights = days.compactMap { day in
      let sold = books.sold(on: day, asOf: today)
      // A stay that was loaded with no day of booking counts as booked on the day of its loading.
      let hasKnownDays = 2 * books.sold(on: day, asOf: day) >= sold
      guard hasKnownDays, capacity(day) > 0 else { return nil }
      return Night(day: day, sold: sold, weight: exp2(Double(day - today) / 365))
    }
    firstSale = books.firstSale(for: nights.map(\.day), asOf: today)
    ceiling = Self.ceiling(of: nights.map { Double($0.sold) / Double(capacity($0.day)) })
  }

  /// Those whose books are known from so many days ahead.
  func nights(seenFrom ahead: Int) -> [Night] {
    guard let firstSale else { return [] }
    return nights.filter { $0.day - ahead >= firstSale }
  }

  /// There is a ceiling only where the fullest tenth of the nights all stop at about one figure,
  /// and that is near the count.
  private static func ceiling(of occupancies: [Double]) -> Double {
    guard !occupancies.isEmpty else { return 1 }
    let sorted = occupancies.sorted()
    let top = sorted.quantile(0.98)
    let isPiledUp = sorted.quantile(0.9) > 0.96 * top
    return isPiledUp && top > 0.8 ? top : 1
  }
}

extension [Double] {
  /// Of values that are sorted, and not empty.
  func quantile(_ share: Double) -> Double { self[Int((share * Double(count - 1)).rounded())] }
}
