import VacancyDomain

/// Reads the seasons of a property file.
struct SeasonReader {
  private enum End {
    case date(Day)
    case yearly(DayOfYear)

    init?(_ text: String) {
      if let day = Day(text) {
        self = .date(day)
      } else if let day = DayOfYear(text) {
        self = .yearly(day)
      } else {
        return nil
      }
    }
  }

  let language: Language

  func season(_ entry: JSONObject, _ code: Code) -> Season {
    let items = entry.required("dates")?.items(1...Limits.rangesInSeason) ?? []
    var season = Season(code: code, ranges: items.compactMap(dates))
    if let name = entry["name"]?.translatedText(in: language) {
      season.name = name.text
      season.translatedNames = name.translations
    }
    return season
  }

  private func dates(_ node: JSONNode) -> Season.Dates? {
    guard let range = node.object(Shape.seasonDates.keys) else { return nil }
    let expected = "a real day, written YYYY-MM-DD, or MM-DD for every year"
    let from = range.required("from")?.parsed(End.init, expected: expected)
    let to = range.required("to")?.parsed(End.init, expected: expected)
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
