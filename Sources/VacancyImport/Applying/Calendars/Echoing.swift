import VacancyDomain
import VacancyStore

/// Keeps a property's echoes in step with what an import changes.
extension ImportDiff {
  /// Finds the echoes that begin, end or lose their cause, and returns the stock's records without
  /// those that are withheld, before and after. `after` must be up to date.
  mutating func settleEchoes(in drafts: [MonthDraft]) -> (before: StoredMonths, after: StoredMonths)
  {
    let blocks = drafts.filter { $0.written[.blocked] != 0 || $0.changesReservations }
    guard !echoes.isEmpty || !blocks.isEmpty else { return (before, after) }
    guard let earlier = job.before, let settings = job.after else {
      echoChanges.ended = echoes
      return (before, after)
    }

    let feedsBefore = OutgoingFeeds(of: earlier, stored: before, echoes: echoes, now: now)
    // If one of several blocks goes, the one that remains is taken for a stay, which is the safer
    // mistake.
    let endedEchoes = echoes.filter { echo in
      let isStay = feedsBefore.stays.contains(echo)
      let hasLostBlock = unmarkedChange(echo.series, on: echo.night) < 0
      return isStay || hasLostBlock || !readFeeds.contains(echo.series)
    }
    let ended = Set(endedEchoes)
    let kept = echoes.filter { !ended.contains($0) }
    let begun = newEchoes(
      in: blocks, beside: kept, closedBy: feedsBefore, from: earlier.zone.day(at: now))

    // The kept echoes were just found not to be stays. Stamping them with `now` keeps them out of
    // this count too.
    let withheld = (kept + begun).map { Echo(series: $0.series, night: $0.night, causeSeenAt: now) }
    let feedsAfter = OutgoingFeeds(of: settings, stored: after, echoes: withheld, now: now)
    echoChanges.ended = Array(ended)
    echoChanges.stamped = begun
    for (series, group) in Dictionary(grouping: kept, by: \.series) {
      let months = Set(group.map(\.night.month))
      let closedBefore = feedsBefore.closedNights(for: series, in: months)
      let reopened = closedBefore.subtracting(feedsAfter.closedNights(for: series, in: months))
      for echo in group where reopened.contains(echo.night) {
        echoChanges.stamped.append(Echo(series: series, night: echo.night, causeSeenAt: now))
      }
    }
    return (feedsBefore.withoutEchoes, feedsAfter.withoutEchoes)
  }

  /// A feed closes a night once, however many rooms it has, so at most one block of a night is an
  /// echo.
  private func newEchoes(
    in blocks: [MonthDraft], beside kept: [Echo], closedBy feeds: OutgoingFeeds, from today: Day
  )
    -> [Echo]
  {
    let known = Dictionary(grouping: kept, by: \.series).mapValues { Set($0.map(\.night)) }
    return blocks.flatMap { draft -> [Echo] in
      let series = draft.series
      guard readFeeds.contains(series) else { return [] }
      let changed = draft.changedDays(of: .blocked) | draft.changedDays(of: .label)
      let appeared = draft.month.days(in: changed).filter { night in
        night >= today && unmarkedChange(series, on: night) > 0
          && known[series]?.contains(night) != true
      }
      guard !appeared.isEmpty else { return [] }
      let closed = feeds.closedNights(for: series, in: [draft.month])
      return appeared.filter(closed.contains).map {
        Echo(series: series, night: $0, causeSeenAt: now)
      }
    }
  }

  /// How many more blocks that could be echoes a night has after the import than before it.
  private func unmarkedChange(_ series: Series, on night: Day) -> Int64 {
    after.unmarkedBlocks(of: series, on: night) - before.unmarkedBlocks(of: series, on: night)
  }
}

extension MonthDraft {
  /// A reservation may take the place of an echo, and leave the number of blocks as it was.
  var changesReservations: Bool { !series.feed.isEmpty && changedDays(of: .label) != 0 }
}

extension StoredMonths {
  /// The blocks that the channel does not mark as its own reservations. Only these can be echoes.
  fileprivate func unmarkedBlocks(of series: Series, on night: Day) -> Int64 {
    guard let page = page(series, in: night.month) else { return 0 }
    let numbers = NightNumbers(label: page[labelOn: night.indexInMonth])
    let reservations = numbers.entries.count { !$0.isBooked }
    let blocks = page[.blocked, night.indexInMonth] ?? 0
    return max(0, blocks - Int64(reservations))
  }
}
