import VacancyDomain
import VacancyStore

/// The months of one property that must be built again.
struct RebuildPlan {
  let horizon: Range<Month>
  let rateMonths: [Month]
  let roomMonths: [Month]

  /// It is the whole horizon if nothing is published, if the change is not known, or if the
  /// settings have changed.
  init(horizon: Range<Month>, published: Range<Month>?, change: DirtyMonths?) {
    self.horizon = horizon
    guard let published, let change, !change.changesSettings else {
      rateMonths = Array(horizon)
      roomMonths = Array(horizon)
      return
    }
    rateMonths = horizon.filter { month in
      guard published.contains(month) else { return true }
      // A month's grid also prices the stays that run on into the next ones.
      let monthsRead = Grids.monthsRead(toBuild: [month])
      return monthsRead.contains(where: change.rateMonths.contains)
    }
    roomMonths = horizon.filter { !published.contains($0) || change.roomMonths.contains($0) }
  }
}
