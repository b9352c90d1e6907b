import Telemetry
import VacancyDomain
import VacancyStore

/// The turns of the connections that take them.
struct Turns: LeasedWork {
  static let name = "connections"
  static let topic = NotifyTopic.changes
  static let listeningKinds = ConnectionKind.all.filter { $0.turns?.followsEvents == true }
    .map(\.name)

  let tools: WorkerTools

  static func lease(of claim: ClaimedConnection) -> Lease { claim.lease }

  func claim(beside running: [ClaimedConnection], seconds: Int, in session: Session) throws
    -> [ClaimedConnection]
  {
    let claims: [Deferred<[ClaimedConnection]>] = ConnectionKind.all.compactMap { kind in
      guard let rules = kind.turns else { return nil }
      let freeSlots = rules.atOnce - running.count { $0.connection.kind == kind.name }
      let wanted = WantedTurns(kind: kind.name, followsEvents: rules.followsEvents)
      return session.claimConnections(wanted, limit: freeSlots, seconds: seconds)
    }
    return try claims.flatMap { try $0.get() }
  }

  func renew(_ leases: [Lease], seconds: Int, in session: Session) throws -> Set<Lease> {
    try session.renew(leases, seconds: seconds)
  }

  func perform(_ claim: ClaimedConnection) async { await claim.takeTurn(with: tools) }
}

extension ClaimedConnection {
  fileprivate func takeTurn(with tools: WorkerTools) async {
    var outcome = status
    do {
      let settings = try connection.readSettings() as? any TakesTurns
      try await settings?.run(Turn(self, tools: tools), status: &outcome)
    } catch  where error.interruptsTurn {
      return
    } catch {
      // Each kind deals with its far end's faults, so this one is ours, such as a wrong
      // VACANCY_SECRET_KEY.
      outcome.fail(Trouble(of: error), at: claimedAt)
      outcome.dueAt = claimedAt.adding(seconds: backoff(afterFailures: outcome.failures, limit: 60))
      outcome.wakesAt = nil
    }
    do {
      try await tools.quickLane.run { [outcome] in
        try tools.database.session { try $0.save(outcome, under: lease, endsTurn: true) }
      }
      log(outcome)
    } catch  where !error.interruptsTurn {
      Log.error(
        "connection_not_saved",
        ["property": lease.property, "connection": lease.name, "error": "\(error)"])
    } catch {
      return
    }
  }

  /// Only a change of state is logged, and not each failure.
  private func log(_ outcome: ConnectionStatus) {
    guard outcome.state != status.state else { return }
    if outcome.state == .ok {
      Log.info("connection_recovered", ["property": lease.property, "connection": lease.name])
    } else {
      // A far end's own words could hold anything, so they are shown to the admin and kept out of
      // the log.
      Log.error(
        "connection_\(outcome.state.rawValue)",
        ["property": lease.property, "connection": lease.name, "host": connection.host])
    }
  }
}
