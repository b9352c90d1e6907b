/// The rooms that nights will have sold in the end, from what was known at the end of one day.
///
/// Of the rooms sold so far, it keeps as many as usually stay. Of the rooms left, it adds the share
/// that went on past nights which looked the same from as far ahead.
package struct Forecast {
  package struct Estimate: Hashable, Sendable {
    package var rooms: Double
    /// The outcome lies between these four times in five.
    package var low: Double
    package var high: Double
  }

  /// It needs so many past nights, each with its books known from as far ahead as it is to look.
  package static let nightsNeeded = 56
  /// It learns for these numbers of days ahead, and blends for those between.
  private static let horizons = [1, 2, 4, 7, 14, 28, 56, 112, 224, 364]

  private let books: Books
  private let today: Day
  private let capacity: (Day) -> Int
  private let past: PastNights
  private var pickUps: [Int: PickUp?] = [:]

  /// The nights whose sales and capacity a forecast of some nights reads.
  package static func nightsRead(for nights: ClosedRange<Day>, asOf today: Day) -> Range<Day> {
    min(nights.lowerBound, today - PastNights.longest) - 1..<max(nights.upperBound, today) + 2
  }

  package init(from books: Books, asOf today: Day, capacity: @escaping (Day) -> Int) {
    self.books = books
    self.today = today
    self.capacity = capacity
    past = PastNights(in: books, before: today, capacity: capacity)
  }

  /// How many more past nights it needs before it can forecast a night.
  package func nightsMissing(for night: Day) -> Int {
    guard night >= today else { return 0 }
    let horizon = Self.horizons(around: night - today).far
    return max(0, Self.nightsNeeded - past.nights(seenFrom: horizon).count)
  }

  /// `nil` with too little history. `blocked` rooms are taken in some other way.
  package mutating func estimate(for night: Day, blocked: Int = 0) -> Estimate? {
    let sold = Double(books.sold(on: night, asOf: today))
    let ahead = night - today
    guard ahead > 0 else {
      return nightsMissing(for: night) == 0 ? Estimate(rooms: sold, low: sold, high: sold) : nil
    }
    let horizons = Self.horizons(around: ahead)
    guard let near = pickUp(horizons.near), let far = pickUp(horizons.far) else { return nil }

    let view = Outlook.View(of: night, asOf: today, hindsight: today, in: books)
    let fromNear = near.estimate(view, full: full(night))
    let fromFar = far.ahead == near.ahead ? fromNear : far.estimate(view, full: full(night))
    let farShare = Double(ahead - near.ahead) / Double(max(1, far.ahead - near.ahead))
    let most = max(sold, Double(capacity(night) - blocked))
    func blended(_ figure: KeyPath<Estimate, Double>) -> Double {
      let step = fromFar[keyPath: figure] - fromNear[keyPath: figure]
      return min(most, max(0, fromNear[keyPath: figure] + farShare * step))
    }
    let rooms = (10 * blended(\.rooms)).rounded() / 10
    return Estimate(
      rooms: rooms, low: min(blended(\.low).rounded(), rooms.rounded(.down)),
      high: max(blended(\.high).rounded(), rooms.rounded(.up)))
  }

  private static func horizons(around ahead: Int) -> (near: Int, far: Int) {
    let near = horizons.last { $0 <= ahead } ?? 1
    return (near, horizons.first { $0 >= ahead } ?? near)
  }

  private func full(_ night: Day) -> Double { max(1, past.ceiling * Double(capacity(night))) }

  private mutating func pickUp(_ ahead: Int) -> PickUp? {
    if let learnt = pickUps[ahead] { return learnt }
    let nights = past.nights(seenFrom: ahead)
    var pickUp: PickUp?
    if nights.count >= Self.nightsNeeded {
      pickUp = PickUp(ahead: ahead, from: nights, in: books, today: today, full: full)
    }
    pickUps[ahead] = .some(pickUp)
    return pickUp
  }
}
