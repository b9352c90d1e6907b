import VacancyDomain

extension SettingTable<Season> {
  static let season = SettingTable(
    blank: Season(code: .blank, ranges: []),
    [
      .code(\.code, "The name by which plans and rate sheets refer to it."),
      .name(\.statedName, "A rate sheet may use this in place of the code."),
      .key(
        "dates", \.ranges, .list(of: .dates, count: 1...Limits.rangesInSeason),
        "Its ranges of nights."
      ).required,
    ])
}

extension ValueForm<[Season]> {
  static let seasons = entries(.season, count: 0...Limits.seasons, knownAs: \.seasons) {
    Season(code: $0, ranges: [])
  }
}

extension ValueForm<Season.Dates> {
  fileprivate static let dates = ValueForm<StatedDates>.object(StatedDates.table)
    .converted({ $0.dates(at: $1) }, back: { StatedDates($0) })
}

private struct StatedDates {
  var from: End?
  var to: End?

  static let table = SettingTable(
    blank: StatedDates(),
    [
      .optional("from", \.from, End.form, "The first night: YYYY-MM-DD, or MM-DD for every year.")
        .required,
      .optional(
        "to", \.to, End.form, "The last night, in the same form. MM-DD may run over the new year."
      ).required,
    ])

  func dates(at node: JSONNode) -> Season.Dates? {
    guard let from, let to else { return nil }
    switch (from, to) {
    case (.yearly(let first), .yearly(let last)):
      return .yearly(from: first, to: last)
    case (.date(let first), .date(let last)) where first <= last:
      return .once(first...last)
    case (.date(let first), .date(let last)):
      node.fault("\(last) is before from. Use \(first) or later.", in: "to")
    default:
      node.fault(
        "mixes a full date with MM-DD. Write from and to both as YYYY-MM-DD, or both as MM-DD.",
        in: "to")
    }
    return nil
  }
}

extension StatedDates {
  init(_ dates: Season.Dates) {
    switch dates {
    case .once(let days): self.init(from: .date(days.lowerBound), to: .date(days.upperBound))
    case .yearly(let from, let to): self.init(from: .yearly(from), to: .yearly(to))
    }
  }
}

private enum End: Equatable {
  case date(Day)
  case yearly(DayOfYear)

  static let form = ValueForm<End>.scalar(
    .pattern(#"^(\d{4}-)?(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$"#),
    read: { node in
      node.parsed(
        { Day($0).map(End.date) ?? DayOfYear($0).map(End.yearly) },
        expected: "a real day, written YYYY-MM-DD, or MM-DD for every year")
    }, written: { $0.text })

  var text: String {
    switch self {
    case .date(let day): day.description
    case .yearly(let day): day.description
    }
  }
}
