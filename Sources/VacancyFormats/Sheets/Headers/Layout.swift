import Sheets
import VacancyDomain

/// What each column of a sheet holds.
struct Layout {
  /// The columns that say what a row of rates is about, apart from its dates.
  static let subjectKeys: Set = ["property", "room", "plan", "days", "currency", "guests"]
  static let keys = subjectKeys.union(["date", "from", "to", "season", "period"])
  /// The columns that say who stays.
  static let guestKeys: Set = [
    "guest_name", "booked_by", "name", "last_name", "guest_email", "guest_phone",
  ]

  let header: HeaderRow
  let isBookings: Bool
  /// The system whose export this is.
  let system: BookingSystem?
  private(set) var vocabulary: Vocabulary
  /// The index of each column, by our name for it.
  private(set) var indices: [String: Int] = [:]
  /// The columns of a wide sheet that are headed by dates.
  private(set) var dated: [Int] = []
  /// The columns that nothing says the meaning of.
  private(set) var unplaced: [Int] = []
  /// The currencies that headers such as `Preis (EUR)` name, by column.
  private(set) var currencies: [(index: Int, name: String)] = []
  /// The columns that say `min_stay` or `max_stay`, and not whether that holds on arrival or on
  /// every night.
  private(set) var plainStayLimits: [Int] = []
  private(set) var faults: [Fault] = []

  init(_ header: HeaderRow, options: ImportOptions) {
    self.header = header
    system = header.dialect == .own ? nil : BookingSystem(titles: header.titles)
    isBookings = system != nil || Self.holdsBookings(header)
    let general = isBookings ? Vocabulary.bookings(header.dialect) : .rates(header.dialect)
    vocabulary = system.map { general.adding(export: $0.rawValue) } ?? general

    match(minStay: options.minStay ?? .arrival)
    if system == nil { checkUnplaced() }
    if header.dialect == .own, faults.isEmpty, missing == nil {
      translateUnplaced(minStay: options.minStay ?? .arrival)
    }
    if isBookings, system == nil { findUnits() }
    if faults.isEmpty, let missing { faults = [Fault(missing, remedy: remedy)] }
    for index in faults.indices { faults[index].line = header.line }
  }

  subscript(column: String) -> Int? { indices[column] }

  var isComplete: Bool { faults.isEmpty }

  /// Our name for the column at an index.
  func column(at index: Int) -> String? { indices.first { $0.value == index }?.key }

  /// What `--column` can make of a column of this sheet.
  var columnChoices: [String] {
    // Nothing tells the kind of a sheet whose header is not understood.
    let mayBeBookings = isBookings || header.shape == .unlikely
    let rates = isBookings ? [] : Vocabulary.rates(.translated).columns
    let bookings = mayBeBookings ? Vocabulary.bookings(.translated).columns : []
    return (rates + bookings).distinct + ["-"]
  }

  private static func holdsBookings(_ header: HeaderRow) -> Bool {
    let names = header.names.compactMap(\.self)
    let bookingColumns = Set(names.compactMap(Vocabulary.bookings(header.dialect).column))
    let rateColumns = Set(names.compactMap(Vocabulary.rates(header.dialect).column))
    let hasReference = bookingColumns.contains("reference")
    let hasCheckIn = bookingColumns.contains("check_in")
    if hasReference && hasCheckIn { return true }

    let isWide = !header.datedColumns.isEmpty
    let hasDatesOfRates =
      isWide || !rateColumns.isDisjoint(with: ["date", "from", "season", "period"])
    if (hasReference || hasCheckIn) && !hasDatesOfRates { return true }

    guard rateColumns.isSubset(of: keys), !isWide else { return false }
    let listsStays = hasCheckIn && !bookingColumns.isDisjoint(with: guestKeys)
    // Such as Airbnb's list of payouts, whose "Start date" and "End date" must not pass for a price
    // list's.
    let namesGuests = hasReference && bookingColumns.contains("guest_name")
    return listsStays || namesGuests
  }

  private mutating func match(minStay: ImportOptions.MinStay) {
    let datedColumns = isBookings ? [] : Set(header.datedColumns)
    for (index, name) in header.names.enumerated() {
      guard let name else { continue }
      if datedColumns.contains(index) {
        dated.append(index)
        continue
      }
      // A system may use a header that we know for something else.
      if let column = column(named: name, at: index), column != "unread" {
        read(index, as: column, minStay: minStay)
      } else {
        unplaced.append(index)
      }
    }
    unplaced.sort()
  }

  /// Our own names have settled the sheet's shape and its dates. Beside them, a translation may add
  /// a column that the sheet would otherwise lose, such as its statuses or its minimum stays.
  private mutating func translateUnplaced(minStay: ImportOptions.MinStay) {
    vocabulary = isBookings ? .bookings(.translated) : .rates(.translated)
    let allowed = header.shape == .wide ? Self.subjectKeys : nil
    for index in unplaced {
      guard let column = vocabulary.column(header.names[index] ?? "") else { continue }
      let isPresent = self[column] != nil || self["\(column)_\(minStay.rawValue)"] != nil
      let holdsDates = Self.keys.contains(column) && !Self.subjectKeys.contains(column)
      guard !isPresent, !holdsDates, allowed?.contains(column) ?? true else { continue }
      unplaced.removeAll { $0 == index }
      read(index, as: column, minStay: minStay)
    }
  }

  /// `unit` is also a word for a room type. It names the real room where another column has the
  /// type.
  private mutating func findUnits() {
    let index = unplaced.first { Vocabulary.key(header.names[$0] ?? "") == "unit" }
    guard let index, self["room"] != nil else { return }
    unplaced.removeAll { $0 == index }
    indices["unit"] = index
  }

  private mutating func read(_ index: Int, as column: String, minStay: ImportOptions.MinStay) {
    let isPlainLimit = column == "min_stay" || column == "max_stay"
    if isPlainLimit { plainStayLimits.append(index) }
    let name = header.names[index] ?? ""
    if !vocabulary.isOwn(name), let (_, currency) = Vocabulary.withoutCurrency(name) {
      currencies.append((index, currency))
    }
    place(isPlainLimit ? "\(column)_\(minStay.rawValue)" : column, at: index)
  }

  /// `--column` may name any column, whatever the dialect of the header.
  private func column(named name: String, at index: Int) -> String? {
    guard header.renamed.contains(index) else { return vocabulary.column(name) }
    return (isBookings ? Vocabulary.bookings(.translated) : .rates(.translated)).column(name)
  }

  /// Of two headers for one column, our own name wins over a translation.
  private mutating func place(_ column: String, at index: Int) {
    guard let earlier = indices[column] else {
      indices[column] = index
      return
    }
    let isEarlierOwn = vocabulary.isOwn(header.names[earlier] ?? "")
    let isLaterOwn = vocabulary.isOwn(header.names[index] ?? "")
    if isEarlierOwn != isLaterOwn {
      indices[column] = isEarlierOwn ? earlier : index
      unplaced.append(isEarlierOwn ? index : earlier)
    } else if column == "name" || column == "room_numbers" {
      unplaced.append(index)
    } else if column != "commission" {
      let both: Message = "'\(header.titles[earlier].excerpt)' and '\(title(index))'"
      let remedy = Remedy(
        option: "column", unplaced: [header.titles[index]], choices: columnChoices)
      faults.append(
        Fault("\(both) both stand for \(column). Keep one.", column: title(index), remedy: remedy))
    }
  }

  /// Refuses the unknown headers that were probably meant as known ones.
  private mutating func checkUnplaced() {
    let present = Set(header.names.compactMap { $0.flatMap(vocabulary.column) } + indices.keys)
    for index in unplaced where faults.count < ImportLimits.faults {
      let title = title(index)
      if let near = vocabulary.nearMiss(header.names[index] ?? "", present: present) {
        let remedy = Remedy(
          option: "column", unplaced: [header.titles[index]], choices: [near, "-"])
        faults.append(
          Fault(
            """
            This column is not known. Did you mean \(near)? Rename it; or, to skip it, pass \
            --column '\(title)=-'.
            """,
            column: title,
            remedy: remedy))
      } else if !dated.isEmpty, title.utf8.contains(where: { $0.digit != nil }) {
        faults.append(
          Fault(DateText.advice, value: header.titles[index], column: "column \(index + 1)"))
      }
    }
  }

  private func title(_ index: Int) -> String { header.titles[index].excerpt }

}
