/// The forecasts that a property's rules go by. They are dear to work out, and so are kept.
package struct RuleForecasts: Sendable {
  /// A forecast has one decimal.
  private static let tenthsInRoom = 10

  /// The rooms that each of a run of nights will have taken, in tenths. `nil` where there is no
  /// forecast.
  private struct Line {
    let firstNight: Day
    let tenths: [Int?]
  }

  /// By the index of a room type. The property's own is under `nil`.
  private var lines: [Int?: Line] = [:]

  package init() {}

  /// Works out those that the rules need on some nights. `read` gives the demand for a room type,
  /// or for the property, on the nights that it is asked for, or `nil` for a type that is new.
  package init(
    at property: Property, on nights: Range<Day>, today: Day,
    read: (Range<Day>, Code?) throws -> DemandRecord?
  ) rethrows {
    let rules = property.policy.yield.rules.filter(\.forecast.isSet)
    for room in [nil] + property.rooms.indices.map(Optional.some) {
      let code = room.map { property.rooms[$0].code }
      let readers = rules.filter { rule in
        guard let code else { return rule.counted == .property }
        return rule.counted == .room && rule.covers(room: code)
      }
      guard !readers.isEmpty else { continue }
      let covered = nights.filter { night in
        readers.contains { $0.covers(night, at: property, today: today) }
      }
      guard let first = covered.first, let last = covered.last else { continue }
      let nightsRead = Forecast.nightsRead(for: first...last, asOf: today)
      guard let record = try read(nightsRead, code) else { continue }
      let table = ForecastTable(ForecastTable.Request(first...last), from: record, today: today)
      guard table.canLookAhead else { continue }
      let tenths = table.rows.map { row in
        row.estimate.map { estimate in
          // A forecast is of rooms sold, and leaves out those that calendars block.
          let rooms = estimate.rooms + Double(record.blocked(on: row.night))
          return Int((rooms * Double(Self.tenthsInRoom)).rounded())
        }
      }
      lines[room] = Line(firstNight: first, tenths: tenths)
    }
  }

  func occupancy(of room: Int?, on night: Day, by fullness: Fullness) -> Occupancy? {
    guard let line = lines[room], line.tenths.indices.contains(night - line.firstNight) else {
      return nil
    }
    guard let own = line.tenths[night - line.firstNight] else { return nil }
    let capacity = fullness.occupancy(of: room, on: night).capacity * Self.tenthsInRoom
    // A whole's forecast is of its own sales.
    let lost = fullness.roomsLostWithParts(of: room, on: night) * Self.tenthsInRoom
    return Occupancy(taken: max(own, min(own + lost, capacity)), capacity: capacity)
  }
}

extension RuleForecasts {
  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(Array(lines)) { packer, entry in
      packer.put(ifSet: entry.key)
      packer.put(entry.value.firstNight)
      packer.put(entry.value.tenths) { packer, tenths in packer.put(ifSet: tenths) }
    }
    return packer.bytes
  }

  package init(packed: [UInt8]) throws {
    func optionalNumber(_ unpacker: inout Unpacker) throws -> Int? {
      (try unpacker.signedIfSet() as Int32?).map(Int.init)
    }
    var unpacker = Unpacker(packed)
    for _ in 0..<(try unpacker.count()) {
      let room = try optionalNumber(&unpacker)
      lines[room] = try Line(firstNight: unpacker.day(), tenths: unpacker.list(optionalNumber))
    }
  }
}
