import VacancyDomain

extension Series {
  /// Such as `harbour DBL FLEX`.
  package func name(in property: String) -> String {
    let feedName = feed.isEmpty ? "" : "feed \(feed)"
    let parts = [property, room, plan, feedName].filter { !$0.isEmpty }
    return parts.joined(separator: " ")
  }
}
