import VacancyDomain
import VacancyStore

/// One property, and all that the files of an import say about it.
final class StagedProperty {
  enum Origin: Equatable {
    case stored
    case file(String)
    case edits
    case template
  }

  let code: Code
  /// The settings that its values are read against. A template's still bear the template's own code
  /// and name.
  let settings: Property
  let origin: Origin
  /// What was stored when it was first named, or `nil` if it did not exist.
  let stored: StoredSettings?

  private(set) var logs: [ValueLog] = []
  /// The last of `logs` to be used. They keep it alive, and counting references for each cell would
  /// double its cost.
  private var latest: (days: Range<Day>, log: Unmanaged<ValueLog>)?
  /// The rooms that each feed blocks, by the feed's slot.
  var feeds: [UInt16: [(dates: Dates, rooms: Int)]] = [:]
  /// Those of their events that name a reservation.
  var feedStays: [UInt16: [CalendarStay]] = [:]
  var bookings: BookingLog?
  var writesCounts = false
  /// Its settings with the keys that messages have changed. Its room types and products are those
  /// of `settings`.
  var amendedSettings: Property?
  /// What the `renamed_from` keys of its property file ask for.
  var moves: [Renaming.Move] = []
  /// What is given for whole seasons, in order. Their nights are staged as well.
  var seasonSteps: [SeasonStep] = []
  var operations: [Operation] = []
  /// The revision that the author of its edits saw, and the values of that time once they have been
  /// read.
  var seenRevision: Int?
  var pastValues: PastValues?
  var attempt: EditAttempt?
  private var feedSeries: [Series] = []

  init(code: Code, settings: Property, origin: Origin, stored: StoredSettings?) {
    self.code = code
    self.settings = settings
    self.origin = origin
    self.stored = stored
  }

  /// Series are numbered: the products, then the room types, the property itself, and feeds.
  func series(at slot: Int) -> Series {
    let room = slot - settings.products.count
    if room < 0 { return settings.series(of: settings.products[slot]) }
    if room < settings.rooms.count { return Series(room: settings.rooms[room].code.key) }
    return room == settings.rooms.count ? .property : feedSeries[room - settings.rooms.count - 1]
  }

  var slotCount: Int { labelSlot + 1 + feedSeries.count }
  var labelSlot: Int { settings.products.count + settings.rooms.count }

  /// Whether it writes counts or blocks.
  var writesInventory: Bool { writesCounts || !feeds.isEmpty }

  func slot(ofRoom room: Int) -> Int { settings.products.count + room }

  func slot(ofFeed series: Series) -> UInt16 {
    if !feedSeries.contains(series) { feedSeries.append(series) }
    return UInt16(labelSlot + 1 + (feedSeries.firstIndex(of: series) ?? 0))
  }

  /// Takes `SeriesMonth.unset` to clear.
  @inline(__always)
  func stage(_ value: Int64, field: Int, slot: Int, on dates: Dates, by intake: Intake) {
    if let season = dates.season {
      seasonSteps.append(
        SeasonStep(
          value: value, field: field, slot: slot, season: Int(season), weekdays: dates.weekdays))
    }
    guard let latest, latest.days.lowerBound <= dates.first, dates.last < latest.days.upperBound
    else {
      return stageAcrossEras(value, field: field, slot: slot, on: dates, by: intake)
    }
    latest.log._withUnsafeGuaranteedRef {
      $0.add(value, field: field, slot: UInt16(slot), on: dates)
    }
  }

  @inline(never)
  private func stageAcrossEras(
    _ value: Int64, field: Int, slot: Int, on dates: Dates, by intake: Intake
  ) {
    var day = dates.first
    while day <= dates.last {
      let known = logs.first { $0.days.contains(day) }
      let log = known ?? ValueLog(Era(holding: day.month, now: intake.now), spool: intake.spool)
      if known == nil { logs.append(log) }
      log.add(value, field: field, slot: UInt16(slot), on: dates)
      latest = (log.days, .passUnretained(log))
      day = log.days.upperBound
    }
  }
}
