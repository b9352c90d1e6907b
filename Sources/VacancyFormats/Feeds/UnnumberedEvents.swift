import VacancyDomain

/// Finds the changeovers among events of a feed that no number tells apart.
struct UnnumberedEvents {
  /// By day, how many more there are from that night on than on the night before.
  private var steps: [Day: Int] = [:]
  private var arrivals: Set<Day> = []
  private var departures: [Day: Int] = [:]

  /// An event that repeats is a closure, and no guest comes or goes with it.
  mutating func add(_ nights: Range<Day>, repeats: Bool) {
    steps[nights.lowerBound, default: 0] += 1
    steps[nights.upperBound, default: 0] -= 1
    guard !repeats else { return }
    arrivals.insert(nights.lowerBound)
    departures[nights.upperBound, default: 0] += 1
  }

  /// Each with the night before it.
  func changeovers(under number: String?) -> [(night: Day, changeover: Changeover)] {
    var found: [(night: Day, changeover: Changeover)] = []
    var lastNight = 0
    for (day, step) in steps.sorted(by: { $0.key < $1.key }) {
      if let leaving = departures[day], arrivals.contains(day) {
        found.append((day - 1, Changeover(number: number, stayingOn: lastNight - leaving)))
      }
      lastNight += step
    }
    return found
  }
}
