import VacancyDomain

/// What each column of a sheet holds.
struct Layout {
  let header: HeaderRow
  let isBookings: Bool
  /// The place of each column, by our name for it.
  private(set) var indices: [String: Int] = [:]
  /// The columns of a wide sheet that are headed by dates.
  private(set) var dated: [(index: Int, date: DateText)] = []

  /// Notes each fault of the header, and gives `nil` if there is any.
  init?(_ header: HeaderRow, intake: Intake) throws {
    self.header = header
    let has = { (vocabulary: Vocabulary, column: String) in
      header.names.contains { $0.flatMap(vocabulary.column) == column }
    }
    let marks = ["reference", "check_in"].count { has(.bookings, $0) }
    let isDated = has(.rates, "date") || has(.rates, "from") || header.dates.contains { $0 != nil }
    isBookings = marks == 2 || marks == 1 && !isDated

    var faults = match(isBookings ? .bookings : .rates, intake: intake)
    if faults.isEmpty, let missing { faults = [Fault(missing)] }
    for var fault in faults {
      fault.line = header.line
      try intake.refuse(fault)
    }
    guard faults.isEmpty else { return nil }
  }

  subscript(column: String) -> Int? { indices[column] }

  private mutating func match(_ vocabulary: Vocabulary, intake: Intake) -> [Fault] {
    var faults: [Fault] = []
    var unknown: [Int] = []
    for (index, name) in header.names.enumerated() {
      guard let name else { continue }
      if let date = header.dates[index], !isBookings {
        dated.append((index, date))
        continue
      }
      guard var column = vocabulary.column(name) else {
        unknown.append(index)
        continue
      }
      let title = header.titles[index].excerpt
      if column == "min_stay" || column == "max_stay" {
        column += "_\((intake.options.minStay ?? .arrival).rawValue)"
        let other = intake.options.minStay == .through ? "" : " Pass --min-stay through if it holds on every night."
        intake.note("stay_limit", "'\(title)' is read as \(column).\(other)")
      }
      if let earlier = indices.updateValue(index, forKey: column) {
        let both = "'\(header.titles[earlier].excerpt)' and '\(title)'"
        faults.append(Fault("\(both) both stand for \(column). Keep one.", column: title))
      }
    }
    let present = Set(header.names.compactMap { $0.flatMap(vocabulary.column) } + indices.keys)
    for index in unknown where faults.count < ImportLimits.faults {
      let title = header.titles[index].excerpt
      if let near = vocabulary.nearMiss(header.names[index] ?? "", present: present) {
        let remedy = "Rename it; or, to skip it, pass --column '\(title)=-'."
        faults.append(Fault("This column is not known. Did you mean \(near)? \(remedy)", column: title))
      } else if !dated.isEmpty, title.utf8.contains(where: { $0.digit != nil }) {
        faults.append(Fault(DateText.advice, value: header.titles[index], column: "column \(index + 1)"))
      } else if title.isEmpty {
        intake.warn("unknown_column", "Column \(index + 1) has no header, and is skipped.")
      } else {
        intake.warn("unknown_column", "The column '\(title)' is not known, and is skipped.")
      }
    }
    return faults
  }

  /// The columns that say what a row of rates is about.
  static let keys = ["property", "room", "plan", "date", "from", "to", "days", "currency"]

  private var missing: String? {
    let found = listed(header.titles.filter { !$0.isEmpty }.map { "'\($0.excerpt)'" })
    let remedy = "The header has \(found). Rename a column, or pass --column 'THEIRS=ours'."
    if isBookings {
      let isWhole = self["reference"] != nil && self["check_in"] != nil && (self["check_out"] ?? self["nights"]) != nil
      return isWhole ? nil : "A booking sheet needs reference, check_in, and check_out or nights. \(remedy)"
    }
    if !dated.isEmpty, header.isPlausible {
      let others = indices.keys.filter { !Self.keys.contains($0) }.sorted()
      return others.isEmpty ? nil : "A wide sheet holds only prices. Move \(listed(others)) to a sheet of its own."
    }
    guard dated.isEmpty, self["date"] != nil || self["from"] != nil, (self["from"] == nil) == (self["to"] == nil) else {
      return "A rate sheet needs a header with date, or from and to, or else a column for each date. \(remedy)"
    }
    return indices.keys.allSatisfy(Self.keys.contains) ? "No column holds a value, such as price. \(remedy)" : nil
  }
}
