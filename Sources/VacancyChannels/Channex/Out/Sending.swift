import VacancyDomain
import VacancyStore

extension ChannexTurn {
  private static let secondsBeforeOfferingAgain = 300

  /// Makes at most one call, with whatever differs from what Channex last accepted.
  mutating func sendChanges(on path: ChannexRoute.Path) async throws {
    let update = try await turn.compute { [turn, settings, route = self[path]] database in
      try PlannedUpdate(for: route, settings: settings, turn: turn, database: database)
    }
    if update.isFullSync { self[path].fullSyncAt = turn.now }
    self[path].unsent = update.rangeCount
    guard update.rangeCount > 0 else {
      self[path].warnings = update.warnings.abridged
      self[path].dueAt = update.reviewAt
      return
    }

    // The call is stored before it is made, with its cells as unknown. If the answer is lost or this worker dies,
    // they are sent again, even if they have by then gone back to what Channex had before.
    self[path].calls = [turn.now] + self[path].calls.prefix(CallPace.callsInWindow - 1)
    try await save(path, accepted: update.accepted)
    let rejections = try await post(update.body.bytes, to: path)
    noteSuccessfulCall()

    let taken = update.body.ranges.taken(despite: rejections)
    var accepted = update.accepted
    accepted.record(taken)
    self[path].unsent = update.rangeCount - taken.count
    self[path].warnings = (update.warnings + rejections.map { $0.sentence(settings: settings) }).abridged
    let hasMoreToSend = update.body.ranges.count < update.rangeCount && !taken.isEmpty
    if !hasMoreToSend {
      let retryAt = turn.now.adding(seconds: Self.secondsBeforeOfferingAgain)
      self[path].dueAt = rejections.isEmpty ? update.reviewAt : min(update.reviewAt, retryAt)
    }
    try await save(path, accepted: accepted)
  }

  private mutating func post(_ body: [UInt8], to path: ChannexRoute.Path) async throws -> [RejectedValue] {
    // Channex counts a call from when it arrives, which may be as late as its end.
    defer { self[path].calls[0] = turn.now }
    return try await api.update(path, body: body)
  }

  private func save(_ path: ChannexRoute.Path, accepted: DayTable) async throws {
    try await turn.write { [lease = turn.lease, route = self[path], packed = accepted.packed] session in
      session.save(route, under: lease)
      session.save(acceptedValues: packed, on: path, under: lease)
    }
  }
}
