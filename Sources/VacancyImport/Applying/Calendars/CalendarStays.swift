import VacancyDomain
import VacancyFormats
import VacancyStore

/// One stay is one booking, though both a channel's list and its calendar tell of it.
extension ImportWriter {
  private typealias NightsByNumber = [String: Range<Day>]

  /// Gives each booking what the calendars of a job now say of it, and makes sure that the months
  /// are planned in which a block and a booking may meet. Call it under the lock.
  func meetCalendars(for job: PropertyJob) throws {
    var loaded: [Series: [CalendarStay]] = [:]
    if case .files(let staged, _) = job.source {
      let property = staged.property
      for (slot, stays) in property.feedStays { loaded[property.series(at: Int(slot))] = stays }
    }
    guard !loaded.isEmpty || !job.calendarStays.nights.isEmpty else { return }
    let pages = try session.pagesOfFeedsWithNumbers(at: job.key)
    job.writtenMonths += Set(pages.map(\.month)).map { $0..<$0 + 1 }
    for (series, stays) in loaded {
      let stored = pages.filter { $0.series == series }
      let restated = Set(job.calendarStays.nights.keys)
      try tellBookings(of: stays, after: Self.stays(in: stored), in: series, for: job)
      let booked = Self.stays(in: stored, onlyBooked: true)
      for (number, nights) in booked where !restated.contains(number) {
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
    let name: Message = "The calendar \(series.feed)"
    let writer = BookingFacts.Writer(
      key: "calendar \(series.feed)", name: name.text, isChannel: true)
    let occasion = judge.occasion(for: writer)
    let numbered = stays.filter { $0.number != CalendarStay.noNumber }
    let listed = Dictionary(numbered.map { ($0.number, $0.nights) }) { first, _ in first }
    // Channels drop a stay once it is over.
    let dropped = earlier.filter { listed[$0.key] == nil && $0.value.upperBound > occasion.today }

    let mentioned = listed.merging(dropped) { listed, _ in listed }.sorted { $0.key < $1.key }
    let statements = mentioned.map { number, nights in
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
      let entry = stored.candidates(for: facts).first { _, booking in
        booking.calendarNumbers.contains(number) && booking.status.takesRooms
      }
      guard let entry else { continue }
      job.calendarStays.replace(nil, with: entry.booking)
      guard listed[number] != earlier[number] else { continue }

      let isListed = listed[number] != nil
      guard isListed || entry.booking.departure > occasion.today else { continue }
      let grids = rates(for: job)
      var news: BookingChange?
      if isListed {
        news = try entry.booking.change(
          statedBy: facts, resolution: .refuse, on: occasion, grids: grids)
      }
      let change = entry.booking.change(isInCalendar: isListed, besides: news)
      let verdict = try judge.apply(change, to: entry, on: occasion, grids: grids)
      guard case .written(let write) = verdict else { continue }
      if job.noteFirstStatement(of: entry.booking.id) { writes.append(write) }
    }
    try store(writes, for: job)
  }

  /// From the first night that names each number to the last.
  private static func stays(in pages: [SeriesMonth], onlyBooked: Bool = false) -> NightsByNumber {
    var stays: [String: Range<Day>] = [:]
    for page in pages {
      for night in page.month.days {
        let entries = NightNumbers(label: page[labelOn: night.indexInMonth]).entries
        for (number, isBooked) in entries where isBooked || !onlyBooked {
          stays[number] = (night..<night + 1).widened(toHold: stays[number])
        }
      }
    }
    stays[CalendarStay.noNumber] = nil
    return stays
  }
}
