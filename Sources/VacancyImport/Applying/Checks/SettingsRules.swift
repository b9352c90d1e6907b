import Sheets
import VacancyDomain
import VacancyStore

/// What a change of settings does to values and bookings, and when it is refused.
extension ImportDiff {
  /// Deletes the values that have no place under the new settings, and refuses what would lose more
  /// than that.
  mutating func deleteValuesWithoutPlace() {
    var deleted: [(series: Series, allowed: Property.AllowedFields, count: Int, isLoss: Bool)] = []
    // What outages take off sale follows the settings by itself.
    for traced in storedPages where !traced.page.series.isOfOutages {
      let series = traced.page.series
      let draft = draft(series, in: traced.page.month)
      let allowed = job.after?.allowedFields(of: series) ?? .nothing
      for field in traced.page.fields {
        let stored = traced.page.days(with: field)
        if field.kind == .price {
          checkCurrency(stored: stored, unwritten: stored & ~draft.written[field])
        }
        let days = draft.current.page.days(with: field) & ~closedDays(of: traced.page)
        guard days != 0, !allowed.allows(field) else { continue }
        guard job.after != nil else {
          let writer = traced.writers.writer(of: field, day: days.trailingZeroBitCount)
          outcome.refuse(
            Fault(
              """
              \(job.code) cannot be removed while it has values from import \(writer). \
              Undo that import first.
              """
            ))
          continue
        }
        draft.set(field, to: SeriesMonth.unset, on: days)
        if deleted.last?.series != series { deleted.append((series, allowed, 0, false)) }
        deleted[deleted.count - 1].count += days.nonzeroBitCount
        if field.kind == .price || field == .blocked { deleted[deleted.count - 1].isLoss = true }
      }
    }
    for (series, allowed, count, isLoss) in deleted {
      noteDeletion(of: count, from: series, isRemoved: allowed == .nothing, isLoss: isLoss)
    }
  }

  /// Prices and blocks are a loss. Counts and restrictions mean nothing without them.
  private mutating func noteDeletion(
    of count: Int, from series: Series, isRemoved: Bool, isLoss: Bool
  ) {
    let ofRoom: Message = series.feed.isEmpty ? "its counts" : "its blocks"
    let ofProduct: Message = isRemoved ? "its prices and restrictions" : "its prices"
    let values = series.isInventory ? ofRoom : ofProduct
    let name = job.name(of: series)
    let size: Message = "\(count: count, "value")"
    let warning: Message =
      isRemoved
      ? "\(name) is removed, so \(values) are deleted (\(size))."
      : "\(name) becomes derived, so \(values) are deleted (\(size))."
    guard isLoss else { return outcome.warnings.add("deleted", warning) }

    var refusal: Message =
      isRemoved
      ? "\(name) would be removed, and \(values) deleted (\(size))."
      : "\(name) would become derived, and \(values) deleted (\(size))."
    if job.isUndo {
      refusal = refusal.then("Later imports wrote them.")
    } else if isRemoved {
      refusal = refusal.then("If it only has a new code, give it renamed_from.")
    }
    object("deleted", refusal: refusal, warning: warning)
  }

  /// A room type that is removed keeps the counts and blocks of its past, which reports still read.
  private func closedDays(of page: SeriesMonth) -> UInt32 {
    guard page.series.isInventory, let today = job.after?.zone.day(at: now) else { return 0 }
    return UInt32(where: { page.month.firstDay + $0 < today })
  }

  /// No room type that is missing from the settings may have rooms sold from today on.
  mutating func checkRoomsSold() {
    guard job.mayLoseValues || job.changesBookings, let settings = job.after else { return }
    let today = settings.clock(at: now).today
    for month in months {
      for (room, sold) in after.sold[month] ?? [:] where sold.isRoomType {
        guard settings.allowedFields(of: Series(room: room)) == .nothing else { continue }
        let isTaken = month.days.contains { night in
          let day = night.indexInMonth
          return night >= today && sold.booked[day] + sold.held[day] > 0
        }
        guard isTaken else { continue }
        outcome.refuse(
          job.source.fault(
            """
            \(job.name(of: Series(room: room))) would have future bookings or holds, and no \
            room type. Keep the room type, or first move or cancel them.
            """,
            key: "rooms"))
      }
    }
  }

  /// An undo may bring back an earlier currency, if it takes back every price with it.
  private mutating func checkCurrency(stored: UInt32, unwritten: UInt32) {
    guard let old = job.before?.currency, let new = job.after?.currency, old != new else { return }
    if case .undo = job.source, unwritten == 0 { return }
    guard stored != 0 else { return }
    outcome.refuse(
      job.source.fault(
        """
        The currency of \(job.code) cannot change from \(old.code) to \(new.code) while it has \
        prices. Clear them first, or undo the imports that loaded them.
        """,
        key: "currency"))
  }
}
