import VacancyDomain

/// When a stay is booked, and when it is cancelled if it ever is.
struct SampleSale {
  let bookedOn: Day
  var cancelledOn: Day?
}

/// Made-up demand for one room: more in summer and at weekends, and a wedding that takes the whole
/// house on every fifth Saturday.
struct SampleDemand {
  /// By month, the chance in percent that a stay starts on a day on which the room is free.
  private static let chances = [26, 28, 32, 38, 44, 54, 68, 74, 54, 38, 26, 30]
  private static let fridayBonus = 22
  private static let cancelledPercent = 12
  private static let daysBetweenWeddings = 35

  var dice: Dice

  init(seed: Int) { dice = Dice(seed: seed) }

  /// The nights of a stay that starts on this day, if one does.
  mutating func stay(from day: Day) -> Range<Day>? {
    let chance = Self.chances[day.parts.month - 1] + (day.weekday == .friday ? Self.fridayBonus : 0)
    guard Self.isWedding(day) || dice.roll(100) < chance else { return nil }
    return day..<day + 2 + dice.roll(4)
  }

  /// One sale or, if that is cancelled in time for another guest, two.
  mutating func sales(of nights: Range<Day>) -> [SampleSale] {
    let arrival = nights.lowerBound
    guard !nights.contains(where: Self.isWedding) else {
      return [SampleSale(bookedOn: arrival - Self.daysBetweenWeddings - dice.roll(60))]
    }
    // Most book a few weeks ahead, and some many months.
    let lead = dice.roll(1 + dice.roll(180))
    guard lead > 0, dice.roll(100) < Self.cancelledPercent else {
      return [SampleSale(bookedOn: arrival - lead)]
    }
    let notice = 1 + dice.roll(lead)
    let cancelled = SampleSale(bookedOn: arrival - lead, cancelledOn: arrival - notice)
    guard notice > 7 else { return [cancelled] }
    return [cancelled, SampleSale(bookedOn: arrival - dice.roll(notice))]
  }

  private static func isWedding(_ night: Day) -> Bool {
    let weeks = night.number / 7
    return night.weekday == .saturday && weeks.isMultiple(of: daysBetweenWeddings / 7)
  }
}
