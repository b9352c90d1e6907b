import VacancyDomain
import VacancyFormats

/// Warns of what an import does to the rooms and the stays that can be sold. `after` must be up to
/// date.
extension ImportDiff {
  /// Takes the records without their echoes, which are not overselling.
  mutating func checkOverselling(from before: StoredMonths, to after: StoredMonths) {
    guard let settings = job.after else { return }
    let thisMonth = settings.clock(at: now).today.month
    let touched = roomMonths
    let earlierIndices = settings.rooms.map { job.before?.roomIndex($0.code) }
    var worse = [[(night: Day, rooms: Int)]](repeating: [], count: settings.rooms.count)
    for month in months {
      let hasNewSettings = job.changesSettings && month >= thisMonth
      guard touched.contains(month) || hasNewSettings else { continue }
      let earlier = job.before.map { before.stock(of: $0, in: month) } ?? []
      for (room, nights) in after.stock(of: settings, in: month).enumerated() {
        for (day, stock) in nights.enumerated() where stock.oversold > 0 {
          let night = month.firstDay + day
          if !job.newClaims.isEmpty { oversold[room, default: []].insert(night) }
          let oversoldBefore = earlierIndices[room].map { earlier[$0][day].oversold } ?? 0
          if stock.oversold > oversoldBefore { worse[room].append((night, stock.oversold)) }
        }
      }
    }
    for (room, nights) in zip(settings.rooms, worse) {
      guard let maxRooms = nights.map(\.rooms).max() else { continue }
      let isEven = nights.allSatisfy { $0.rooms == maxRooms }
      let most: Message = "\(count: maxRooms, "room")"
      let amount: Message = isEven ? most : "up to \(most)"
      noteOversold("\(settings.code) \(room.code)", by: amount, on: nights.map(\.night))
    }
  }

  mutating func warnOfArrivals() throws {
    guard let earlier = job.before, let settings = job.after else { return }
    let clock = earlier.clock(at: now)
    guard let arrivals = arrivalsReached(by: clock) else { return }
    let bookableBefore = try earlier.bookableArrivals(on: arrivals, from: before, clock: clock)
    guard bookableBefore.contains(where: { !$0.isEmpty }) else { return }
    let bookableAfter = try settings.bookableArrivals(
      on: arrivals, from: after, clock: settings.clock(at: now))

    let indices = Dictionary(
      uniqueKeysWithValues: settings.products.map { (settings.series(of: $0), $0.index) })
    // Products that lose the same days share one warning.
    var closed: [(days: [Day], products: [String])] = []
    for product in earlier.products {
      let series = earlier.series(of: product)
      guard let index = indices[series], bookableBefore[product.index] != bookableAfter[index]
      else { continue }
      let days = Set(bookableBefore[product.index]).subtracting(bookableAfter[index]).sorted()
      guard !days.isEmpty else { continue }
      let name = job.codes(of: series).name(in: "")
      if let same = closed.firstIndex(where: { $0.days == days }) {
        closed[same].products.append(name)
      } else {
        closed.append((days, [name]))
      }
    }
    for (days, products) in closed {
      let subject = "\(settings.code) \(listed(products, maxCount: 4))"
      outcome.warnings.add(
        "unbookable", "\(subject): arrivals stop being bookable on \(listed(days: days)).")
    }
  }

  /// The days on sale from which a stay could reach a night that changes.
  private func arrivalsReached(by clock: PropertyClock) -> Range<Day>? {
    let touched = values.rateMonths.union(roomMonths)
    var span = months
    if !job.changesSettings {
      guard let first = touched.min(), let last = touched.max() else { return nil }
      span = first..<last + 1
    }
    let first = max(clock.firstDay, span.lowerBound.firstDay - Stay.maxNights)
    let end = min(clock.lastDay, span.upperBound.firstDay)
    return first < end ? first..<end : nil
  }
}
