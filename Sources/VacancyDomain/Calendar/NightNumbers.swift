/// The reservations of one night of a feed. They are kept as the feed's `label`, so that they are
/// replaced and undone along with its blocks.
///
/// One that is here as a booking blocks nothing, since the booking takes the room.
package struct NightNumbers {
  private static let bookedMark = " (booked)"

  package var entries: [(number: String, isBooked: Bool)] = []

  /// Those of the next morning.
  package var changeovers: [Changeover] = []

  package init(label: String?) {
    let texts = label?.split(separator: ", ") ?? []
    changeovers = texts.compactMap(Changeover.init)
    entries = texts.filter { Changeover($0) == nil }.map { entry in
      let isBooked = entry.hasSuffix(Self.bookedMark)
      return (String(isBooked ? entry.dropLast(Self.bookedMark.count) : entry), isBooked)
    }
  }

  package var label: String? {
    let texts = entries.map { $0.isBooked ? $0.number + Self.bookedMark : $0.number }
    return (texts + changeovers.map(\.text)).joined(separator: ", ").nonEmpty
  }
}
