import VacancyDomain
import VacancyFormats
import VacancyStore

/// What a load of a feed, and the bookings that its events stand for, do to its blocks.
extension ImportDiff {
  /// Clears the earlier load of each feed that is loaded again.
  mutating func clearFeeds(of property: NamedProperty) {
    guard !property.feeds.isEmpty else { return }
    let today = property.settings.zone.day(at: now)
    for (slot, blocks) in property.feeds {
      let series = property.series(at: Int(slot))
      let hasFutureNights = blocks.contains { $0.dates.last >= today }
      for traced in storedPages where traced.page.series == series {
        let month = traced.page.month
        let taken = traced.page.days(with: .blocked) | traced.page.days(with: .label)
        if !hasFutureNights, month.days(in: taken).contains(where: { $0 >= today }) {
          outcome.emptiedFeeds.insert(job.name(of: series))
        }
        // Days that an earlier load cleared are taken over too, or undoing that load would bring
        // its blocks back.
        let draft = draft(series, in: month)
        draft.set(.blocked, to: SeriesMonth.unset, on: taken | traced.writers.days(of: .blocked))
        draft.setLabel(nil, on: traced.page.days(with: .label) | traced.writers.days(of: .label))
      }
    }
  }

  /// Notes on each night which reservations block it, and the changeovers that follow it.
  mutating func numberBlocks(of property: NamedProperty) {
    let days = months.lowerBound.firstDay..<months.upperBound.firstDay
    func note(on night: Day, in slot: UInt16, _ edit: (inout NightNumbers) -> Void) {
      let draft = draft(property.series(at: Int(slot)), in: night.month)
      var numbers = NightNumbers(label: draft.current.page[labelOn: night.indexInMonth])
      edit(&numbers)
      draft.setLabel(numbers.label, on: 1 << night.indexInMonth)
    }
    for (slot, stays) in property.feedStays {
      for stay in stays {
        for night in stay.nights.clamped(to: days) {
          note(on: night, in: slot) { $0.entries.append((stay.number, false)) }
        }
      }
    }
    for (slot, changeovers) in property.feedChangeovers {
      for (night, changeover) in changeovers where days.contains(night) {
        note(on: night, in: slot) { $0.changeovers.append(changeover) }
      }
    }
  }

  /// Lifts the blocks of reservations that are now bookings, and brings back those of bookings that
  /// have gone.
  mutating func meetBookings() {
    let booked = job.calendarStays.nights
    guard !booked.isEmpty else { return }
    let pages = storedPages.map(\.page) + writtenDrafts.map(\.current.page)
    let numbered = pages.filter { !$0.series.feed.isEmpty && $0.has(.label) }
    for page in numbered {
      let draft = draft(page.series, in: page.month)
      for (day, night) in page.month.days.enumerated() {
        var numbers = NightNumbers(label: draft.current.page[labelOn: day])
        var blocks = draft.current.page[.blocked, day] ?? 0
        for (index, entry) in numbers.entries.enumerated() {
          guard let nights = booked[entry.number] else { continue }
          let isBooked = nights?.contains(night) == true
          if isBooked != entry.isBooked { blocks += isBooked ? -1 : 1 }
          numbers.entries[index].isBooked = isBooked
        }
        guard numbers.label != draft.current.page[labelOn: day] else { continue }
        draft.set(.blocked, to: blocks > 0 ? blocks : SeriesMonth.unset, on: 1 << day)
        draft.setLabel(numbers.label, on: 1 << day)
      }
    }
  }

  /// The past is closed, and channels drop a stay once it is over. So a load can only add to nights
  /// before today.
  mutating func keepPastBlocks(of property: NamedProperty) {
    let today = property.settings.zone.day(at: now)
    let loaded = property.feeds.keys.map { property.series(at: Int($0)) }
    for traced in storedPages where loaded.contains(traced.page.series) {
      let draft = draft(traced.page.series, in: traced.page.month)
      for (day, night) in traced.page.month.days.enumerated() where night < today {
        guard draft.current.page.stays(on: day) < traced.page.stays(on: day) else { continue }
        draft.set(.blocked, to: traced.page[.blocked, day] ?? SeriesMonth.unset, on: 1 << day)
        if let label = traced.page[labelOn: day] { draft.setLabel(label, on: 1 << day) }
      }
    }
  }
}

extension SeriesMonth {
  /// How many events a feed has on a day, whether or not they block.
  fileprivate func stays(on day: Int) -> Int {
    let blocks = Int(self[.blocked, day] ?? 0)
    let booked = NightNumbers(label: self[labelOn: day]).entries.count(where: \.isBooked)
    return blocks + booked
  }
}
