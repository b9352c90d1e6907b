import Sheets
import VacancyDomain
import VacancyStore

/// All that an import, or an undo, does to one property.
final class PropertyJob {
  enum Source {
    case files(StagedProperty, labels: [String])
    case undo(Int)
  }

  let key: String
  let source: Source
  /// `nil` where the property does not exist. It has the new codes of anything that the job
  /// renames.
  let before: Property?
  let after: Property?
  let changesSettings: Bool
  /// Whether stored values or rooms sold may have no place under the new settings.
  let mayLoseValues: Bool

  /// The extras with a stock that it takes away.
  let removedExtras: [Code]
  /// The fields that plain prices move between, by the key of the room type.
  let plainPrices: [String: (old: Field, new: Field)]

  /// Whether it goes through though it loses data or sells wrongly.
  var isForced = false
  /// The codes that it changes, and all the property's changes of codes, with those.
  var renaming = Renaming()
  var renamings = RenamingHistory()
  var seasonMove: SeasonMove?
  var settingsWrite: SettingsWrite?
  /// The months in which it writes values.
  var writtenMonths: [Range<Month>] = []
  /// The bookings that it states, less those that have been found unchanged.
  var statedBookings: BookingLog?
  /// False where a first load can spare looking for the bookings that it states.
  var hasBookings = true
  /// Whether it is an undo that takes back changes to bookings.
  var restoresBookings = false
  /// Whether it should see exactly the rooms that are sold when it commits, although it changes no
  /// booking.
  var countsRoomsSold = false
  /// The keys of the plans that it gives allotments.
  var allottedPlans: Set<String> = []

  /// The property's revision once it is written. It is known only under the lock.
  var revision = 0
  /// The changes to rooms sold.
  var tally = SalesTally()
  var newClaims = NewClaims()
  var comingChanges = ComingChanges()
  /// Whether it changes a booking through our own export. That is no other system's fact, and may
  /// not oversell.
  var editsOurExport = false
  var changesBookings = false
  /// Set where its bookings have been written before the lock.
  var bookingsAhead: BookingsAhead?
  var calendarStays = BookedNumbers()
  /// The stored bookings that it has stated, as hashes of their ids.
  private var statedIDs: Set<Int> = []
  /// Lapsed holds that are still counted as held, before and after.
  var lapsed: (before: [Booking], after: [Booking]) = ([], [])

  init(
    _ key: String, from source: Source, before: Property?, after: Property?, changesSettings: Bool
  ) {
    self.key = key
    self.source = source
    self.before = before
    self.after = after
    self.changesSettings = changesSettings
    guard changesSettings, let before else {
      (mayLoseValues, removedExtras, plainPrices) = (false, [], [:])
      return
    }
    removedExtras = after.map(before.stockedExtras(missingFrom:)) ?? []
    plainPrices = after?.plainPrices(changedSince: before) ?? [:]
    mayLoseValues = after?.keepsAll(of: before) != true || !removedExtras.isEmpty
  }

  var code: String { (after ?? before)?.code.text ?? key }

  var isUndo: Bool { if case .undo = source { true } else { false } }

  /// Whether a booking that is made meanwhile could make its result wrong.
  var needsLock: Bool {
    statedBookings?.isEmpty == false || restoresBookings || mayLoseValues || countsRoomsSold
  }

  /// Notes that it states a stored booking. Gives false if it has done so already.
  func noteFirstStatement(of bookingID: String) -> Bool {
    statedIDs.insert(bookingID.hashValue).inserted
  }

  func setLapsedHolds(_ holds: [Booking]) { lapsed = (holds, holds) }

  /// A series with its codes as the settings spell them.
  func codes(of series: Series) -> Series {
    let both = [after, before].compactMap(\.self)
    let room = both.lazy.flatMap(\.rooms).first { $0.code.key == series.room }
    let plan = both.lazy.flatMap(\.plans).first { $0.code.key == series.plan }
    return Series(
      room: room?.code.text ?? series.room, plan: plan?.code.text ?? series.plan, feed: series.feed)
  }

  func name(of series: Series) -> String { codes(of: series).name(in: code) }

  /// For an undo, the renamings since its import, which its journals know nothing of.
  var renamingsSinceUndone: [Renaming] {
    guard case .undo(let undone) = source else { return [] }
    return renamings.renamings(afterImport: undone)
  }
}

extension PropertyJob.Source {
  /// A rule that it would break, at a key of the settings.
  func fault(_ message: Message, key: String) -> Fault { placing(Fault(message), key: key) }

  /// Makes a fault name the property file, if there is one.
  func placing(_ fault: Fault, key: String? = nil) -> Fault {
    var fault = fault
    guard case .files(let staged, _) = self else { return fault }
    fault.column = staged.property.origin == .stored ? nil : key
    if case .file(let name) = staged.property.origin { fault.file = name }
    return fault
  }
}
