/// The room types that a property had on each night. The past is closed, so a new count, or a room
/// type that is added or removed, changes nothing before the day on which it was saved.
package struct RoomHistory: Sendable {
  /// Nights with the same room types.
  struct Span {
    let nights: Range<Day>
    /// Has only room types: those of its time, and any later ones with a count of 0.
    let layout: Property
    /// How many of the layout's room types existed at the time.
    let ownCount: Int
  }

  let spans: [Span]

  /// Takes earlier settings, each with the day on which it was replaced, oldest first. Those of
  /// the end of `asOf` then hold for ever.
  package init(of property: Property, earlier: [(until: Day, settings: Property)], asOf: Day? = nil)
  {
    let end = Month(number: 12 * (Day.years.upperBound + 1)).firstDay
    var start = Month(number: 12 * Day.years.lowerBound).firstDay
    var spans: [Span] = []
    for (replacedOn, settings) in earlier where replacedOn > start {
      let until = replacedOn > asOf ?? replacedOn ? end : replacedOn
      let later = property.rooms.filter { settings.roomIndex($0.code) == nil }.map {
        RoomType(code: $0.code, count: 0)
      }
      let layout = Property(
        code: property.code, name: property.name, zone: property.zone, currency: property.currency,
        policy: property.policy, rooms: settings.rooms + later, plans: [], promotions: [],
        charges: [])
      spans.append(Span(nights: start..<until, layout: layout, ownCount: settings.rooms.count))
      start = until
    }
    self.spans =
      spans + [Span(nights: start..<end, layout: property, ownCount: property.rooms.count)]
  }

  /// The parts of some nights that lie in each span.
  func spans(within nights: Range<Day>) -> [Span] {
    spans.compactMap { span in
      let shared = span.nights.clamped(to: nights)
      return shared.isEmpty
        ? nil : Span(nights: shared, layout: span.layout, ownCount: span.ownCount)
    }
  }
}

extension Property {
  /// Whether nights before today would be counted otherwise under other settings.
  package func countsRoomsOtherwise(than other: Property) -> Bool {
    guard rooms.count == other.rooms.count else { return true }
    return rooms.contains { room in
      guard let same = other.roomIndex(room.code).map({ other.rooms[$0] }) else { return true }
      return same.count != room.count || same.parts != room.parts
        || same.turnoverNights != room.turnoverNights
    }
  }
}
