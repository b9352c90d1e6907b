import VacancyDomain

/// Channex's answer to a call with availability or restrictions.
struct UpdateReceipt: Decodable, Sendable {
  private struct Task: Codable {
    @Lenient var id: String?
  }

  private enum CodingKeys: CodingKey { case data, meta }
  private enum MetaKeys: CodingKey { case warnings }

  /// Channex makes a task of the values that it takes, and none if it takes none.
  let taskID: String?
  let rejections: [RejectedValue]

  init(from decoder: any Decoder) throws {
    let members = try decoder.container(keyedBy: CodingKeys.self)
    taskID = members.decode(Lenient<[Task]>.self, forKey: .data).wrappedValue?.first?.id
    let meta = try members.nestedContainer(keyedBy: MetaKeys.self, forKey: .meta)
    if let list = try? meta.decode([RejectedValue].self, forKey: .warnings) {
      rejections = list
    } else {
      rejections =
        try meta.decodeIfPresent(RejectedValue.self, forKey: .warnings).map { [$0] } ?? []
    }
  }

  /// Whether Channex took nothing, and named no value as the cause.
  var refusesTheCall: Bool { taskID == nil && rejections.contains { $0.id == nil } }

  /// The ranges that need not be sent again. A warning that names no value counts against none,
  /// since the same call would only get the same warning.
  func taken(of ranges: [ValueRange]) -> [ValueRange] {
    guard !refusesTheCall else { return [] }
    var rejectedDays: [String?: [ClosedRange<Day>?]] = [:]
    for rejection in rejections { rejectedDays[rejection.id, default: []].append(rejection.days) }
    return ranges.filter { range in
      !rejectedDays[range.id, default: []].contains { days in days?.overlaps(range.days) ?? true }
    }
  }
}
