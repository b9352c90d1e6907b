import VacancyDomain
import VacancyStore

/// One property, and all that the files of an import say about it.
final class StagedProperty {
  enum Origin: Equatable {
    case stored
    case file(String)
    case template
  }

  let code: Code
  /// The settings that its values are read against. A template's still bear the template's own code and name.
  let settings: Property
  let origin: Origin
  /// What was stored when it was first named, or `nil` if it did not exist.
  let stored: StoredSettings?

  private(set) var logs: [ValueLog] = []
  /// The rooms that each feed blocks, by the feed's slot.
  var feeds: [UInt16: [(dates: Dates, rooms: Int)]] = [:]
  var bookings: BookingLog?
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

  func slot(ofFeed series: Series) -> UInt16 {
    if !feedSeries.contains(series) { feedSeries.append(series) }
    return UInt16(labelSlot + 1 + (feedSeries.firstIndex(of: series) ?? 0))
  }

  @inline(__always)
  func log(holding day: Day, now: Instant) -> ValueLog {
    for log in logs where log.days.contains(day) { return log }
    let log = ValueLog(Era(holding: day.month, now: now))
    logs.append(log)
    return log
  }
}
