import VacancyDomain

/// What one write did to one property, so that only those grids are built again.
package struct DirtyMonths: Sendable {
  package var changesSettings = false
  /// The months in which prices, restrictions or labels changed.
  package var rateMonths: Set<Month> = []
  /// The months in which counts, blocks or rooms sold changed.
  package var roomMonths: Set<Month> = []
  /// Since when the grids have been behind, if that was before the write: a hold lapses before it
  /// is released.
  var dueSince: Instant?
  /// The revision that the write gets, where that is not simply the next.
  var revision: Int?

  package init() {}
}
