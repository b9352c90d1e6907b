import Telemetry
import VacancyDomain
import VacancyStore

extension ClaimedConnection {
  /// Runs the connection once, stores how that went, and gives up the lease. A turn that is
  /// interrupted stores nothing more: its lease runs out, and the connection is then still due.
  func takeTurn(with tools: TurnTools) async {
    var outcome = status
    do {
      try await connection.readSettings().run(Turn(self, tools: tools), status: &outcome)
    } catch  where error.interruptsTurn {
      return
    } catch {
      // Each kind deals with its far end's faults, so this one is ours, such as a wrong
      // VACANCY_SECRET_KEY.
      outcome.fail("\(error)", at: claimedAt)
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
