import VacancyDomain
import VacancyStore

/// What Channex should hold for a property on one of the two outgoing routes.
struct WantedValues: Sendable {
  /// `nil` while a removed connection closes the rooms, which it does even if the property has
  /// gone.
  private(set) var property: Property?
  var table: DayTable
  /// By id and field, a value for the days that have none. A full sync must have every field, but
  /// these days are closed, so the value is never sent as a change.
  var fillers: [String: [ChannexField: Int64]] = [:]
  /// The rules that Channex cannot hold.
  var warnings: [Trouble] = []
  /// Why some rate plan cannot be sold as Channex has it.
  var faults: [Trouble] = []
  /// Whether a change of a count can change the restrictions too.
  var restrictionsFollowCounts = false

  init(
    on path: ChannexRoute.Path, settings: ChannexSettings, at now: Instant, turn: Turn,
    database: Database
  ) throws {
    let key = turn.lease.property
    guard turn.claim.connection.removal == nil else {
      let zone = try database.session { try $0.properties([key])[key]?.zone }
      table = DayTable(firstDay: zone?.day(at: now) ?? now.utc.day)
      let ids = path == .availability ? settings.rooms.map(\.id) : settings.ratePlans.map(\.id)
      for id in ids { close(id, on: path) }
      return
    }

    let snapshot = try database.liveGrids(of: key) { property in
      DayTable(firstDay: property.clock(at: now).today).days.months
    }
    let clock = snapshot.property.clock(at: now)
    property = snapshot.property
    table = DayTable(firstDay: clock.today)
    if path == .availability {
      for room in settings.rooms { addCounts(of: room, in: snapshot.grids, today: clock.today) }
    } else {
      let remote = try database.session { try $0.remoteRatePlans(under: turn.lease) }
      addRatePlans(of: settings, soldAs: remote, in: snapshot.grids, clock: clock)
    }
  }

  mutating func close(_ id: String, on path: ChannexRoute.Path) {
    if path == .availability {
      table.set(.availability, of: id, on: table.days, to: 0)
    } else {
      table.set(.stopSell, of: id, on: table.days, to: 1)
    }
  }

  mutating func fillGaps(unknownIn known: DayTable) {
    let blanks = [Int64](repeating: DayTable.blank, count: DayTable.dayCount)
    for (id, fields) in fillers {
      let isStopped = table.columns[id]?[.stopSell] ?? blanks
      for (field, filler) in fields {
        var values = table.columns[id]?[field] ?? blanks
        let held = known.columns[id]?[field] ?? blanks
        for day in values.indices where values[day] == DayTable.blank && isStopped[day] == 1 {
          values[day] = held[day] == DayTable.blank ? filler : held[day]
        }
        table.columns[id]?[field] = values
      }
    }
  }

  /// Channex may have sold rooms that are not known here, so any count above 0 could sell one
  /// again. One that has fallen becomes 0, and any other is left as Channex has it.
  ///
  /// A count that is not known may have fallen, unless Channex has never been sent any.
  mutating func closeFallenCounts(since known: DayTable, hasSynced: Bool) {
    for (id, fields) in table.columns {
      let held = known.columns[id]?[.availability]
      table.columns[id]?[.availability] = fields[.availability]?.enumerated().map { day, count in
        let before = held?[day] ?? DayTable.blank
        let hasFallen = before == DayTable.blank ? hasSynced : count < before
        return hasFallen || count == 0 ? 0 : DayTable.blank
      }
    }
  }

  private mutating func addCounts(of room: ChannexSettings.Room, in grids: Grids, today: Day) {
    guard let index = grids.property.roomIndex(room.code) else {
      warnings.append(
        Trouble(
          .roomRemoved,
          "There is no longer a room type \(room.code), so Channex is told that none is free.",
          room: room.code))
      return close(room.id, on: .availability)
    }
    table.columns[room.id] = [
      .availability: table.days.map { Int64(grids.free(room: index, on: $0, today: today)) }
    ]
    let holders = grids.holders(on: table.days).map { grids.property.products[$0] }
    if holders.contains(where: { $0.room == index && !$0.isPrivate }) {
      restrictionsFollowCounts = true
    }
    if grids.property.rooms[index].turnoverNights > 0 {
      restrictionsFollowCounts = true
      warnings.append(
        Trouble(
          .turnoverNights,
          "Channex cannot hold \(room.code)'s turnover_nights, "
            + "so days that leave no room for them are closed to departure. "
            + "Some channels ignore that.", room: room.code))
    }
    if grids.property.rooms[index].gapMinNights != nil {
      warnings.append(
        Trouble(
          .gapMinNights,
          "Channex cannot hold \(room.code)'s gap_min_nights: "
            + "it keeps the usual minimum stay in gaps.", room: room.code))
    }
  }
}
