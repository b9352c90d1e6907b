import VacancyDomain

/// The nights still to come that an import's bookings take and did not take before. Once the
/// import's months are planned, they tell which bookings oversell.
struct NewClaims {
  private var claims: [(booking: String, claim: Claim, earlier: [Claim])] = []
  /// All of one import's bookings come from sheets, or all from a channel.
  private var origin = Origin.import

  var isEmpty: Bool { claims.isEmpty }

  mutating func add(_ new: Booking, was old: Booking?, from today: Day, by origin: Origin) {
    self.origin = origin
    guard new.checkOut > today else { return }
    let before = old?.claims ?? []
    let after = new.claims
    func rooms(_ claims: [Claim], _ room: String) -> Int {
      claims.filter { $0.room == room }.map(\.count).reduce(0, +)
    }
    for claim in after where claim.nights.upperBound > today {
      // With more rooms of the type than before, every night is a new one.
      let hasGrown = rooms(after, claim.room) > rooms(before, claim.room)
      let earlier = hasGrown ? [] : before.filter { $0.room == claim.room }
      claims.append((new.id, claim, earlier))
    }
  }

  /// An event for each booking and room type with a new night on which that type, or a part of it,
  /// is oversold.
  func events(at property: Property, oversold: [Int: Set<Day>], from today: Day) -> [PropertyEvent]
  {
    guard !oversold.isEmpty else { return [] }
    var found: [(booking: String, room: Int, nights: Set<Day>)] = []
    for (booking, claim, earlier) in claims {
      guard let room = property.rooms.firstIndex(where: { $0.code.key == claim.room }) else {
        continue
      }
      let beds = [room] + property.parts(of: room).map(\.room)
      let turnover = property.rooms[room].turnoverNights
      func nightsTaken(by claim: Claim) -> Range<Day> {
        claim.nights.lowerBound..<claim.nights.upperBound + turnover
      }
      let nights = nightsTaken(by: claim).filter { night in
        let isOversold = beds.contains { oversold[$0]?.contains(night) == true }
        guard night >= today, isOversold else { return false }
        return !earlier.contains { nightsTaken(by: $0).contains(night) }
      }
      guard !nights.isEmpty else { continue }
      // A booking's claims were added together, so only the last few entries can be its own.
      let own = found.indices.reversed().lazy.prefix { found[$0].booking == booking }
      if let same = own.first(where: { found[$0].room == room }) {
        found[same].nights.formUnion(nights)
      } else {
        found.append((booking, room, Set(nights)))
      }
    }
    return found.map { booking, room, nights in
      .bookingOversold(
        id: booking, room: property.rooms[room].code.text, dates: nights.sorted(), origin: origin)
    }
  }
}
