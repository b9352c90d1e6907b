/// One stay is one booking, known by each number that another system has given it.
extension BookingFacts {
  /// Which stored booking some facts are about.
  package enum Match: Sendable {
    case none
    /// An index among the candidates.
    case booking(Int)
    /// The reference is that of another booking, for this reason.
    case taken(String)
    /// A channel manager has made several bookings of it, which one statement cannot speak for.
    case several
  }

  /// The texts to look for among bookings' references and `aliases`.
  package var lookupKeys: [String] {
    [reference] + numbers.map(\.number).filter { $0 != reference }
  }

  /// Our own export's references are ours, and no other system's.
  var allNumbers: [OutsideNumber] {
    guard numbers.isEmpty, stamp == nil else { return numbers }
    return [OutsideNumber(reference, from: source ?? "")]
  }

  /// Takes the bookings that `lookupKeys` and any stamp's id have found.
  package func match(among candidates: [Booking]) -> Match {
    guard !candidates.isEmpty else { return .none }
    if let id = stamp?.bookingID, let exported = candidates.firstIndex(where: { $0.id == id }) {
      return .booking(exported)
    }
    let channexID = numbers.first { $0.system == OutsideNumber.channex }
    if let channexID {
      let taken = candidates.firstIndex {
        $0.outside.numbers.contains(channexID) || $0.reference == reference
      }
      if let taken { return .booking(taken) }
    }
    var known = candidates.indices.filter { index in
      allNumbers.contains(where: candidates[index].isKnown)
    }
    if known.isEmpty, !candidates.contains(where: { $0.reference == reference }) {
      known = candidates.indices.filter { mayBe(candidates[$0]) }
    }
    if channexID != nil {
      known.removeAll {
        candidates[$0].outside.numbers.contains { $0.system == OutsideNumber.channex }
      }
      return known.first.map(Match.booking) ?? .none
    }

    // Cloudbeds may make several bookings of one channel's number.
    if let own = numbers.first(where: { $0.system == OutsideNumber.cloudbeds }) {
      known.removeAll { index in
        candidates[index].outside.numbers.contains { $0.system == own.system && $0 != own }
      }
    }

    let named = candidates.firstIndex { $0.reference == reference }
    let standing = known.filter { candidates[$0].status.takesRooms }
    let isStated = { (index: Int) in candidates[index].outside[writer.key] != nil }
    if standing.count > 1, standing.allSatisfy({ candidates[$0].reference != reference }) {
      return .several
    }
    let found =
      known.first { $0 == named } ?? standing.first ?? known.first(where: isStated) ?? known.first
    guard let index = found ?? named else { return .none }
    return reason(against: candidates[index], isKnown: found != nil).map(Match.taken)
      ?? .booking(index)
  }

  /// Whether a booking has one of its numbers where one side has named no source, and arrives on
  /// the same day.
  private func mayBe(_ booking: Booking) -> Bool {
    guard rooms.map(\.nights.lowerBound).min() == booking.checkIn else { return false }
    return allNumbers.contains { ours in
      booking.outside.numbers.contains {
        $0.number == ours.number && ($0.system.isEmpty || ours.system.isEmpty)
      }
    }
  }

  /// Why a booking with this reference is another one. What a row leaves out is not another.
  private func reason(against booking: Booking, isKnown: Bool) -> String? {
    let cameWithoutSource =
      booking.source == Booking.directSource
      && booking.outside.numbers.contains { $0.system.isEmpty }
    if let source = statedSource, !isKnown, !cameWithoutSource {
      let isSameSource =
        OutsideNumber.system(named: source) == OutsideNumber.system(named: booking.source)
      if !isSameSource {
        let ours = booking.source.excerpt
        return Message("is from \(ours), and this row is from \(source.excerpt)").text
      }
    }
    // These systems never give one number twice, however they spell a guest's name.
    let isUnique = allNumbers.contains { [OutsideNumber.airbnb, "bookingcom"].contains($0.system) }
    guard !(isKnown && isUnique), let name = guest.name, !name.trimmed.isEmpty,
      let ours = booking.guest?.name,
      let checkIn = rooms.map(\.nights.lowerBound).min(),
      let checkOut = rooms.map(\.nights.upperBound).max()
    else { return nil }

    let earlier = [booking.outside[writer.key], booking.outside.original].compactMap(\.self)
    let isSameGuest =
      name.trimmed.lowercased() == ours.trimmed.lowercased()
      || earlier.contains { $0.details[.guestName] == Digest(text: name) }
    let hasSameDates =
      checkIn == booking.checkIn && checkOut == booking.checkOut
      || earlier.contains { $0.runs(from: checkIn, to: checkOut) }
    return isSameGuest || hasSameDates ? nil : Message("has another guest and other dates").text
  }
}

extension Booking {
  /// Its numbers that are not its reference, by which it must be found too.
  package var aliases: [String] { outside.numbers.map(\.number).filter { $0 != reference } }

  /// The desk may have typed a channel's number in as the reference.
  package func isKnown(as number: OutsideNumber) -> Bool {
    outside.numbers.contains(number)
      || reference == number.number && OutsideNumber.system(named: source) == number.system
  }

  /// The numbers by which Airbnb's calendar may name it.
  package var calendarNumbers: [String] {
    let own = outside.numbers.filter { $0.system == OutsideNumber.airbnb }.map(\.number)
    return own.isEmpty && OutsideNumber.system(named: source) == OutsideNumber.airbnb
      ? [reference] : own
  }
}
