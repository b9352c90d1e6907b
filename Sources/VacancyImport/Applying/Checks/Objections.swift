import VacancyDomain
import VacancyFormats

/// What an import is refused for unless it is forced, since it would lose data or sell wrongly.
extension ImportDiff {
  /// Refuses with what would happen or, once that is meant, warns of what does.
  mutating func object(_ kind: String, refusal: Message, warning: Message) {
    guard !job.isForced else { return outcome.warnings.add(kind, warning) }
    outcome.refuse(job.source.placing(.forcible(refusal)))
  }

  mutating func checkRemovedExtras() {
    guard let today = job.after?.zone.day(at: now) else { return }
    for extra in job.removedExtras {
      let taken = months.flatMap { after.nightsTaken(ofExtra: extra, in: $0) }
      let nights = taken.filter { $0 >= today }
      guard !nights.isEmpty else { continue }
      let held: Message = "bookings hold some of its stock on \(listed(days: nights))"
      object(
        "extra_removed",
        refusal:
          """
          \(job.code) \(extra) would no longer be an extra, though \(held). \
          If it only has a new code, give it renamed_from.
          """,
        warning: "\(job.code) \(extra) is no longer an extra, though \(held).")
    }
  }

  /// Finds where a larger party comes to pay less, through a price that the import leaves as it is
  /// stored.
  mutating func checkInversions() {
    guard let settings = job.after, let earlier = job.before else { return }
    let today = settings.zone.day(at: now)
    // New settings may let in a party whose price nobody could pay before.
    let stored = job.changesSettings ? storedPages.map(\.page) : []
    let untouched = stored.map { draft($0.series, in: $0.month) }.filter(\.written.isEmpty)
    let drafts = untouched + writtenDrafts

    var found: [(series: Series, words: Message, nights: [Day])] = []
    for draft in drafts where draft.stored != nil && draft.month >= today.month {
      guard let maxGuests = settings.maxGuests(in: draft.series) else { continue }
      for inversion in draft.current.page.inversions(maxGuests: maxGuests) {
        let maxGuestsBefore = earlier.maxGuests(in: draft.series) ?? 0
        let days = draft.daysNewlyInverted(by: inversion, maxGuestsBefore: maxGuestsBefore)
        let nights = draft.month.days(in: days).filter { $0 >= today }
        guard !nights.isEmpty else { continue }
        let same = found.lastIndex { $0.series == draft.series && $0.words == inversion.words }
        if let same {
          found[same].nights += nights
        } else {
          found.append((draft.series, inversion.words, nights))
        }
      }
    }
    for (series, words, nights) in found {
      let cause: Message = "than a smaller one on \(listed(days: nights.sorted())), where \(words)."
      object(
        "price_inverted",
        refusal:
          """
          \(job.name(of: series)): a larger party would pay less \(cause) State both prices, or \
          clear the one that is out of date.
          """,
        warning: "\(job.name(of: series)): a larger party pays less \(cause)")
    }
  }

  /// Other imports state what is so. An undo, or an edit of our own export, may not sell a room
  /// twice.
  mutating func noteOversold(_ subject: String, by amount: Message, on nights: [Day]) {
    let warning: Message = "\(subject) is oversold by \(amount) on \(listed(days: nights))."
    let today = job.after?.zone.day(at: now) ?? Dates.earliest
    let coming = nights.filter { $0 >= today }
    guard job.isUndo || job.editsOurExport, !coming.isEmpty else {
      return outcome.warnings.add("oversold", from: nights.min(), warning)
    }
    object(
      "oversold",
      refusal:
        """
        \(subject) would be oversold by \(amount) on \(listed(days: coming)). \
        First move or cancel what has been sold for then.
        """,
      warning: warning)
  }

  mutating func checkStockOfExtras() {
    guard let settings = job.after, let earlier = job.before else { return }
    let today = settings.zone.day(at: now)
    for extra in settings.charges where extra.extra?.stock != nil {
      var worse: [(night: Day, count: Int)] = []
      for month in months {
        let was = before.oversold(ofExtra: extra.code, at: earlier, in: month)
        let counts = after.oversold(ofExtra: extra.code, at: settings, in: month)
        for (day, night) in month.days.enumerated() where night >= today && counts[day] > was[day] {
          worse.append((night, counts[day]))
        }
      }
      guard let most = worse.map(\.count).max() else { continue }
      let amount: Message = worse.allSatisfy { $0.count == most } ? "\(most)" : "up to \(most)"
      noteOversold("\(job.code) \(extra.code)", by: amount, on: worse.map(\.night))
    }
  }
}

extension MonthDraft {
  /// The days of an inversion that were not so before, and on which the import does not state both
  /// of its prices.
  fileprivate func daysNewlyInverted(by inversion: Inversion, maxGuestsBefore: Int) -> UInt32 {
    let earlier = stored?.page.inversions(maxGuests: maxGuestsBefore) ?? []
    let knownDays = earlier.filter { $0.larger == inversion.larger }.reduce(0) { $0 | $1.days }
    let statedDays = written[inversion.smaller] & written[inversion.larger]
    return inversion.days & ~knownDays & ~statedDays
  }
}

extension Property {
  /// The most guests in the room type of a series that has prices.
  fileprivate func maxGuests(in series: Series) -> Int? {
    guard !series.plan.isEmpty else { return nil }
    return rooms.first { $0.code.key == series.room }?.maxGuests
  }
}
