import Sheets
import VacancyDomain

/// What an admin can say about the files of one import. `ImportOption` gives each its name and
/// reads its text.
package struct ImportOptions: Sendable {
  package enum DateOrder: String, CaseIterable, Sendable { case dmy, mdy }
  package enum DecimalMark: String, CaseIterable, Sendable { case point, comma }
  package enum MinStay: String, CaseIterable, Sendable { case arrival, through }

  /// For files that name none.
  package var property: Code?
  package var room: Code?
  package var plan: Code?
  /// Refuses whatever is for any property but `property`.
  package var isConfined = false
  /// The property file from which each property that is named, and does not exist, is created.
  package var template: ImportFile?
  package var isDryRun = false
  /// Lets through what is refused only because it looks like a mistake. Each `Fault.forcible` is
  /// such a refusal.
  package var force = false
  /// Where a sheet and the desk have changed the same field of a booking, keeps the desk's and
  /// loads the rest.
  package var keepsOurs = false
  /// Refuses a file of any other kind.
  package var format: Format?
  package var encoding: String?

  package var sheet: String?
  package var columns: [ColumnAlias] = []
  package var values: [ValueAlias] = []
  package var dates: DateOrder?
  package var decimal: DecimalMark?
  package var minStay: MinStay?
  package var priceBasis: PriceBasis?
  /// The year in which a period starts, if it names none.
  package var year: Int?

  package var feed: Code?
  /// A calendar's events with one of these titles block nothing.
  package var skipTitles: [String] = []
  /// Nor do those of more nights than this, unless the channel marks them as reservations.
  package var skipLongerThan: Int?
  package static let skippableLengths = 1...3650
  /// The calendar is not the channel's, and only takes the feed's blocks away. So it tells nothing
  /// of any booking.
  package var onlyClearsFeed = false

  package init() {}
}

/// The bounds on what one import reads. See also `SheetLimits`, and `Limits` for what a property
/// holds.
package enum ImportLimits {

  static var nights: Int { 100_000_000 }
  static var daysInRow: Int { 3660 }
  static let labelBytes = 256 << 20
  static let properties = 200_000
  package static let rowsInBooking = 1000
  static let referenceLength = 200
  package static let faults = 20
}
