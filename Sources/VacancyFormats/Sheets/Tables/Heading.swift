import Sheets
import VacancyDomain

/// What the labels of one row, or of one column, of a season table say about its cells.
struct Heading {
  /// Codes.
  var room: String?
  var plan: String?
  var guests: Int?
  var weekdays: Weekdays?
  /// Our name for a column of values, such as `min_stay`.
  var content: String?
  /// An index in the settings. Beside dates, it is only a name for them.
  var season: Int?
  var periods: [PeriodText] = []
  /// The labels that the periods were read from.
  var periodTexts: [String] = []
  var currency: String?
  /// The nights in such as "(minimum 7 nights)", by `min_stay` or `max_stay`.
  var stayLimits: [String: Int] = [:]
  /// Labels that mean nothing here, each with our name for what its title says it should be.
  var unknown: [(text: String, expected: String?)] = []
  /// `--value` or `--column` leaves it out.
  var isSkipped = false

  var hasTime: Bool { season != nil || !periods.isEmpty }
  /// It is more than a date, and so can only be a season table's.
  var hasRange: Bool { season != nil || periods.count > 1 || periods.contains { !$0.isSingleDay } }
  /// It says what its cells are for, apart from their dates.
  var hasSubject: Bool {
    room != nil || plan != nil || guests != nil || weekdays != nil || content != nil
  }

  var isOnlyStayLimits: Bool { !stayLimits.isEmpty && !hasTime && !hasSubject && unknown.isEmpty }

  /// Its cells are prices, and no label says of what kind.
  var holdsPlainPrice: Bool { content == nil || content == "price" }

  /// Some label is not what its title says it should be.
  var hasMisfit: Bool { unknown.contains { $0.expected != nil } }

  /// Adds what another label says. Where both say the same kind of thing, the other wins, but
  /// periods add up.
  mutating func merge(_ other: Heading) {
    room = other.room ?? room
    plan = other.plan ?? plan
    guests = other.guests ?? guests
    weekdays = other.weekdays ?? weekdays
    content = other.content ?? content
    season = other.season ?? season
    currency = other.currency ?? currency
    stayLimits.merge(other.stayLimits, uniquingKeysWith: max)
    periods += other.periods
    periodTexts += other.periodTexts
    unknown += other.unknown
    isSkipped = isSkipped || other.isSkipped
  }

  mutating func dropTime() {
    season = nil
    periods = []
    periodTexts = []
  }

  /// Joins dates that stand in cells of their own, two by two, as the ends of periods.
  mutating func pairDates() {
    guard periods.count == periodTexts.count, periods.count.isMultiple(of: 2),
      periods.allSatisfy(\.isSingleDay)
    else {
      return
    }
    let starts = stride(from: 0, to: periods.count, by: 2)
    periodTexts = starts.map { "\(periodTexts[$0]) – \(periodTexts[$0 + 1])" }
    periods = starts.map { PeriodText(first: periods[$0].first, last: periods[$0 + 1].last) }
  }
}
