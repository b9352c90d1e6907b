import Foundation
import VacancyDomain
import VacancyStore

extension ChannexTurn {
  private static let maxRatePlanPages = 100
  /// Each full sync reads them first, so this is seldom reached.
  private static let secondsBetweenReads = 2 * 86_400
  /// While one is missing or cannot be sold, so that mending it at Channex is enough.
  private static let secondsBetweenReadsInTrouble = 300

  /// Stores how Channex sells each mapped rate plan. If that fails, what was last read still holds.
  mutating func readRatePlans() async throws {
    var all: [String: RemoteRatePlan] = [:]
    for number in 1...Self.maxRatePlanPages {
      let page = try await api.ratePlans(page: number)
      let countBefore = all.count
      all.merge(page.ratePlans) { _, later in later }
      if all.count == countBefore || all.count >= page.total ?? .max { break }
    }
    noteSuccessfulCall()

    let missing = settings.ratePlans.filter { all[$0.id] == nil }
    let warnings = missing.map { ratePlan in
      ratePlan.trouble(
        .planMissing,
        "Channex lists no rate plan with \(ratePlan.title)'s id, "
          + "so its currency is not checked, and per_person decides.")
    }
    self[.ratePlans].warnings = warnings.abridged
    self[.ratePlans].dueAt = turn.now.adding(seconds: Self.secondsBetweenReads)
    if !missing.isEmpty { readRatePlansAgainSoon() }

    let mapped = all.filter { id, _ in settings.ratePlan(withID: id) != nil }
    let known = try await turn.query { [lease = turn.lease] in try $0.remoteRatePlans(under: lease)
    }
    guard mapped != known else { return }
    makeDue(.restrictions)
    let json = Array(try JSONEncoder().encode(mapped))
    try await turn.write {
      [lease = turn.lease, routes = [self[.ratePlans], self[.restrictions]]] session in
      for route in routes { session.save(route, under: lease) }
      session.save(acceptedValues: json, on: .ratePlans, under: lease)
    }
  }

  mutating func readRatePlansAgainSoon() {
    let soon = turn.now.adding(seconds: Self.secondsBetweenReadsInTrouble)
    self[.ratePlans].dueAt = min(self[.ratePlans].dueAt, soon)
  }

  var ratePlanWarnings: [Trouble] {
    guard let error = self[.ratePlans].error else { return self[.ratePlans].warnings }
    let sentence =
      "Channex's rate plans cannot be read, so per_person decides for any that never was. "
    return [Trouble(.plansUnread, sentence + error.sentence)]
  }
}

extension Session {
  /// The mapped rate plans as they were last read, by id.
  func remoteRatePlans(under lease: Lease) throws -> [String: RemoteRatePlan] {
    guard let json = try acceptedValues(on: .ratePlans, under: lease) else { return [:] }
    return try JSONDecoder().decode([String: RemoteRatePlan].self, from: Data(json))
  }
}
