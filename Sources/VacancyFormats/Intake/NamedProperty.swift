import VacancyDomain

/// A property that an import names, and what its files say of it. Values and bookings, which may
/// be too many for memory, are passed on to its stage.
package final class NamedProperty {
  /// Where its settings come from.
  package enum Origin: Equatable {
    case stored
    case file(String)
    case edits
    case template
  }

  package let code: Code
  /// The settings that its values are read against. A template's still bear the template's own code
  /// and name.
  package let settings: Property
  package let origin: Origin
  /// What was stored when it was first named, or `nil` if it did not exist.
  let storedSettings: Property?
  let stage: any PropertyStage

  /// The rooms that each feed blocks, by the feed's slot.
  package internal(set) var feeds: [UInt16: [(dates: Dates, rooms: Int)]] = [:]
  /// Those of their events that name a reservation.
  package internal(set) var feedStays: [UInt16: [CalendarStay]] = [:]
  package internal(set) var feedChangeovers: [UInt16: [(night: Day, changeover: Changeover)]] = [:]
  /// Its settings with the keys that messages have changed. Its room types and products are those
  /// of `settings`.
  package internal(set) var amendedSettings: Property?
  /// What the `renamed_from` keys of its property file ask for.
  package internal(set) var moves: [Renaming.Move] = []
  /// What is given for whole seasons, in order. Their nights are staged as well.
  package private(set) var seasonSteps: [SeasonStep] = []
  package internal(set) var operations: [Operation] = []
  var writesCounts = false
  /// The keys of the plans that it gives allotments.
  package private(set) var allottedPlans: Set<String> = []
  private var feedSeries: [Series] = []

  init(
    code: Code, settings: Property, origin: Origin, stored: Property?, stage: any PropertyStage
  ) {
    self.code = code
    self.settings = settings
    self.origin = origin
    self.stage = stage
    storedSettings = stored
  }

  func noteAllotments(of products: [Product]) {
    writesCounts = true
    for product in products { allottedPlans.insert(settings.plans[product.plan].code.key) }
  }

  /// Whether it writes counts, allotments or blocks.
  package var writesInventory: Bool { writesCounts || !feeds.isEmpty }

  /// A slot is the number of a series: first come the products, then the room types, the property
  /// itself, and feeds.
  package func series(at slot: Int) -> Series {
    if slot < firstRoomSlot { return settings.series(of: settings.products[slot]) }
    if slot < labelSlot { return Series(room: settings.rooms[slot - firstRoomSlot].code.key) }
    return slot == labelSlot ? .property : feedSeries[slot - firstFeedSlot]
  }

  package var firstRoomSlot: Int { settings.products.count }
  var labelSlot: Int { firstRoomSlot + settings.rooms.count }
  private var firstFeedSlot: Int { labelSlot + 1 }
  package var slotCount: Int { firstFeedSlot + feedSeries.count }

  func slot(ofRoom room: Int) -> Int { firstRoomSlot + room }

  func slot(ofFeed series: Series) -> UInt16 {
    if let known = feedSeries.firstIndex(of: series) { return UInt16(firstFeedSlot + known) }
    feedSeries.append(series)
    return UInt16(slotCount - 1)
  }

  /// Takes `nil` to clear.
  @inline(__always)
  func add(_ value: Int64?, field: Int, slot: Int, on dates: Dates) {
    let value = value ?? SeriesMonth.unset
    if let season = dates.season {
      let step = SeasonStep(
        value: value, field: field, slot: slot, season: Int(season), weekdays: dates.weekdays)
      seasonSteps.append(step)
    }
    stage.add(value, field: field, slot: slot, on: dates)
  }
}
