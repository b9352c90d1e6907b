import VacancyDomain
import VacancyStore

extension ChannexTurn {
  private static let secondsBeforeOfferingAgain = 300

  /// A count replaces Channex's own, which it lowers at each sale. So it goes only straight after
  /// the feed is read.
  mutating func sendCounts() async throws {
    var update = try await plan(.availability)
    if update.wanted.restrictionsFollowCounts { makeDue(.restrictions) }
    let isClosing = turn.claim.connection.removal != nil
    guard update.rangeCount > 0, !isClosing else {
      return try await send(update, on: .availability)
    }

    let hasJustRead = try await readNow(.feed)
    if hasJustRead || !hasAllBookings {
      update = try await plan(.availability, mayMissBookings: !hasAllBookings)
    }
    try await send(update, on: .availability)
    guard !hasAllBookings else { return }
    // The true counts wait for the feed's next try.
    self[.availability].unsent = max(self[.availability].unsent, 1)
    self[.availability].dueAt = nextRun(of: .feed)
  }

  /// Returns what keeps some rate plan from being sold, if anything does.
  mutating func sendRestrictions() async throws -> Trouble? {
    var update = try await plan(.restrictions)
    if update.isFullSync, turn.claim.connection.removal == nil, try await readNow(.ratePlans) {
      update = try await plan(.restrictions)
    }
    try await send(update, on: .restrictions)
    guard var fault = update.wanted.faults.first else { return nil }
    readRatePlansAgainSoon()
    // A connection has one failure, so the next one's code shows once the first is mended.
    fault.sentence = update.wanted.faults.abridged.map(\.sentence).joined(separator: " ")
    return fault
  }

  private func plan(_ path: ChannexRoute.Path, mayMissBookings: Bool = false) async throws
    -> PlannedUpdate
  {
    try await turn.compute { [turn, settings, route = self[path]] database in
      try PlannedUpdate(
        for: route, mayMissBookings: mayMissBookings, settings: settings, turn: turn,
        database: database)
    }
  }

  /// Makes at most one call, with whatever differs from what Channex last accepted.
  private mutating func send(_ update: PlannedUpdate, on path: ChannexRoute.Path) async throws {
    if update.isFullSync {
      self[path].fullSyncAt = turn.now
      self[path].wantsFullSync = false
    }
    self[path].unsent = update.rangeCount
    guard update.rangeCount > 0 else {
      self[path].warnings = update.wanted.warnings.abridged
      self[path].dueAt = update.reviewAt
      return
    }

    // The call is stored before it is made, with its cells as unknown. If the answer is lost or
    // this worker dies, they are sent again, even if they have by then gone back to what Channex
    // had before.
    self[path].calls = [turn.now] + self[path].calls.prefix(CallPace.callsInWindow - 1)
    try await save(path, accepted: update.accepted)
    let receipt = try await post(update.body.bytes, to: path)
    let complaints = receipt.rejections.map { $0.trouble(settings: settings) }
    if receipt.refusesTheCall { throw RemoteFault(complaints[0]) }
    noteSuccessfulCall()

    let taken = receipt.taken(of: update.body.ranges)
    let isWhole = update.body.ranges.count == update.rangeCount
    var accepted = update.accepted
    accepted.record(taken)
    // An id that has left the mapping is closed once. It may have left because Channex does not
    // know it.
    if isWhole { for id in update.unmappedIDs { accepted.columns[id] = nil } }
    self[path].unsent = update.rangeCount - taken.count
    self[path].warnings = (update.wanted.warnings + complaints).abridged
    if isWhole || taken.isEmpty {
      let retryAt = turn.now.adding(seconds: Self.secondsBeforeOfferingAgain)
      self[path].dueAt = self[path].unsent == 0 ? update.reviewAt : min(update.reviewAt, retryAt)
    }
    let task = receipt.taskID.map { id in
      ChannexTask(
        id: id, route: path.rawValue, isFullSync: update.isFullSync, seconds: turn.now.seconds)
    }
    try await save(path, accepted: accepted, task: task)
  }

  private mutating func post(_ body: [UInt8], to path: ChannexRoute.Path) async throws
    -> UpdateReceipt
  {
    // Channex counts a call from when it arrives, which may be as late as its end.
    defer { self[path].calls[0] = turn.now }
    return try await api.update(path, body: body)
  }

  private func save(_ path: ChannexRoute.Path, accepted: DayTable, task: ChannexTask? = nil)
    async throws
  {
    try await turn.write {
      [lease = turn.lease, route = self[path], packed = accepted.packed] session in
      if let task {
        session.add(task: try task.storedText(), keeping: ChannexTask.maxKept, under: lease)
      }
      session.save(route, under: lease)
      session.save(acceptedValues: packed, on: path, under: lease)
    }
  }
}
