import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

/// What a job does to the bookings that have not ended. A dry run stores nothing, so the checks lay
/// this over what is stored.
struct ComingChanges {
  /// By id. `nil` for a booking that is removed.
  fileprivate var bookings: [String: Booking?] = [:]
  fileprivate var newlyFixed: Set<String> = []
}

extension PropertyJob {
  /// Keeps only what a check will ask for, since a sheet may have very many bookings.
  func noteComing(_ new: Booking?, was old: Booking?, today: Day) {
    let versions = [old, new].compactMap(\.self).filter { $0.checkOut > today }
    let hasFixedUnits = !isUndo && versions.contains { !$0.fixedUnits.isEmpty }
    guard mayLoseValues || hasFixedUnits, let id = versions.first?.id else { return }
    comingChanges.bookings.updateValue(new, forKey: id)
    if !isUndo, new?.hasOtherFixedUnits(than: old) == true { comingChanges.newlyFixed.insert(id) }
  }
}

extension ImportWriter {
  /// A sheet states what is so, and loads even if it puts two stays in one unit.
  func warnOfSharedUnits(for job: PropertyJob) throws {
    let ids = job.comingChanges.newlyFixed
    guard !ids.isEmpty, let settings = job.after else { return }
    let today = settings.zone.day(at: now)
    let fixed = try comingBookings(after: job, today: today).filter { !$0.fixedUnits.isEmpty }
    for shared in fixed.sharedUnits(of: ids, in: UnitDirectory(settings), today: today) {
      let (first, second) = shared.references
      outcome.warnings.add(
        "unit_taken",
        """
        \(job.code): bookings \(first.excerpt) and \(second.excerpt) are both fixed in \
        \(shared.unit) on \(listed(days: [shared.night])). Move or free one of them.
        """)
    }
  }

  /// A plan may go without a loss of prices, as a derived one does, while bookings still need it.
  func checkRemovedPlans(for job: PropertyJob) throws {
    guard job.changesSettings, let before = job.before, let after = job.after else { return }
    let kept = Set(after.plans.map(\.code.key))
    let removed = before.plans.map(\.code).filter { !kept.contains($0.key) }
    guard !removed.isEmpty else { return }
    let coming = try comingBookings(after: job, today: after.zone.day(at: now))
    for plan in removed {
      let count = coming.count { $0.rooms.contains { $0.plan?.key == plan.key } }
      guard count > 0 else { continue }
      let bookings: Message = "\(count: count, "booking") to come"
      if isForced || job.isForced {
        outcome.warnings.add(
          "plan_removed", "\(job.code): the plan \(plan) is removed, though it has \(bookings).")
      } else {
        let refusal: Message = """
          \(job.code): the plan \(plan) would be removed, though it has \(bookings). First \
          cancel what is booked on it, or give that another plan.
          """
        outcome.refuse(job.source.placing(.forcible(refusal)))
      }
    }
  }

  private func comingBookings(after job: PropertyJob, today: Day) throws -> [Booking] {
    let changes = job.comingChanges.bookings
    let stored = try session.comingBookings(of: job.key, today: today)
    let written = changes.values.compactMap(\.self)
    return stored.filter { !changes.keys.contains($0.id) }
      + written.filter { $0.status.takesRooms && $0.departure > today }
  }
}
