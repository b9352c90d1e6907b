import VacancyDomain
import VacancyFormats
import VacancyStore

/// The reservations of one night of a feed. They are kept as the feed's `label`, so that they are
/// replaced and undone along with its blocks.
///
/// One that is here as a booking blocks nothing, since the booking takes the room.
struct NightNumbers {
  private static let bookedMark = " (booked)"

  var entries: [(number: String, isBooked: Bool)] = []

  init(label: String?) {
    entries = (label?.split(separator: ", ") ?? []).map { entry in
      let isBooked = entry.hasSuffix(Self.bookedMark)
      return (String(isBooked ? entry.dropLast(Self.bookedMark.count) : entry), isBooked)
    }
  }

  var label: String? {
    entries.map { $0.number + ($0.isBooked ? Self.bookedMark : "") }.joined(separator: ", ")
      .nonEmpty
  }
}

/// For the numbers that an import has looked at, the nights that their bookings take once it is
/// done.
struct BookedNumbers {
  private(set) var nights: [String: Range<Day>?] = [:]

  mutating func replace(_ old: Booking?, with new: Booking?) {
    guard old?.calendarNumbers != new?.calendarNumbers || old?.nightsTaken != new?.nightsTaken
    else { return }
    for number in old?.calendarNumbers ?? [] { nights[number] = .some(nil) }
    guard let new, let taken = new.nightsTaken else { return }
    for number in new.calendarNumbers { nights[number] = taken }
  }

  /// Nights that a booking once took stay its own, so that a calendar cannot take back what the
  /// desk has freed.
  mutating func keep(_ earlier: Range<Day>, of number: String) {
    let taken = (nights[number] ?? nil) ?? earlier
    nights[number] =
      min(taken.lowerBound, earlier.lowerBound)..<max(taken.upperBound, earlier.upperBound)
  }
}

extension Booking {
  fileprivate var nightsTaken: Range<Day>? {
    status.takesRooms ? checkIn..<max(checkIn, departure) : nil
  }
}

/// One stay is one booking, though both a channel's list and its calendar tell of it.
extension ImportWriter {
  /// Gives each booking what the calendars of a job now say of it, and makes sure that the months
  /// are planned in which a block and a booking may meet. Call it under the lock.
  func meetCalendars(for job: PropertyJob) throws {
    var loaded: [Series: [CalendarStay]] = [:]
    if case .files(let staged, _) = job.source {
      for (slot, stays) in staged.property.feedStays {
        loaded[staged.property.series(at: Int(slot))] = stays
      }
    }
    guard !loaded.isEmpty || !job.calendarStays.nights.isEmpty else { return }
    let pages = try session.pagesOfFeedsWithNumbers(at: job.key)
    job.writtenMonths += Set(pages.map(\.month)).map { $0..<$0 + 1 }
    for (series, stays) in loaded {
      let stored = pages.filter { $0.series == series }
      let restated = Set(job.calendarStays.nights.keys)
      try tellBookings(of: stays, after: Self.stays(in: stored), in: series, for: job)
      for (number, nights) in Self.stays(in: stored, onlyBooked: true)
      where !restated.contains(number) {
        job.calendarStays.keep(nights, of: number)
      }
    }
  }

  private func tellBookings(
    of stays: [CalendarStay], after earlier: [String: Range<Day>], in series: Series,
    for job: PropertyJob
  )
    throws
  {
    guard let judge = judge(for: job, start: now), let room = Code(series.room) else { return }
    let writer = BookingFacts.Writer(
      key: "calendar \(series.feed)", name: "The calendar \(series.feed)", isChannel: true)
    let occasion = judge.occasion(for: writer)
    let numbered = stays.filter { $0.number != CalendarStay.noNumber }
    let listed = Dictionary(numbered.map { ($0.number, $0.nights) }) { first, _ in first }
    // Channels drop a stay once it is over.
    let dropped = earlier.filter { listed[$0.key] == nil && $0.value.upperBound > occasion.today }

    let statements = listed.merging(dropped) { listed, _ in listed }.sorted { $0.key < $1.key }.map
    { number, nights in
      var facts = BookingFacts(
        reference: number, rooms: [BookingFacts.Room(room: room, nights: nights)])
      facts.writer = writer
      facts.numbers = [OutsideNumber(number, from: OutsideNumber.airbnb)]
      facts.statesOnlyDates = true
      return facts
    }
    guard !statements.isEmpty else { return }
    let stored = try storedBookings(for: statements, at: job.key)
    var writes: [JournaledWrite] = []
    for facts in statements where job.calendarStays.nights[facts.reference] == nil {
      let number = facts.reference
      let known = stored.candidates(for: facts).filter {
        $0.booking.calendarNumbers.contains(number)
      }
      guard let entry = known.first(where: \.booking.status.takesRooms) else { continue }
      job.calendarStays.replace(nil, with: entry.booking)
      guard listed[number] != earlier[number] else { continue }

      let isListed = listed[number] != nil
      guard isListed || entry.booking.departure > occasion.today else { continue }
      let grids = rates(for: job)
      let news =
        isListed
        ? try entry.booking.change(statedBy: facts, resolution: .refuse, on: occasion, grids: grids)
        : nil
      let change = entry.booking.change(isInCalendar: isListed, besides: news)
      if case .written(let write) = try judge.apply(change, to: entry, on: occasion, grids: grids),
        job.states(bookingID: entry.booking.id)
      {
        writes.append(write)
      }
    }
    try store(writes, for: job)
  }

  /// From the first night that names each number to the last.
  private static func stays(in pages: [SeriesMonth], onlyBooked: Bool = false) -> [String: Range<
    Day
  >] {
    var stays: [String: Range<Day>] = [:]
    for page in pages {
      for night in page.month.days {
        let entries = NightNumbers(label: page[labelOn: night.indexInMonth]).entries
        for (number, isBooked) in entries where isBooked || !onlyBooked {
          let known = stays[number] ?? night..<night + 1
          stays[number] = min(known.lowerBound, night)..<max(known.upperBound, night + 1)
        }
      }
    }
    stays[CalendarStay.noNumber] = nil
    return stays
  }
}
