import Telemetry
import VacancyDomain
import VacancyJSON
import VacancyStore

extension JSONWriter {
  /// The members of a connection, as the API and the commands show it.
  package mutating func put(_ listed: ListedConnection) throws {
    put("name", listed.connection.title)
    put("kind", listed.connection.kind)
    put("host", listed.connection.host)
    put("state", listed.status.state.rawValue)
    put("last_success", listed.status.lastSuccess)
    put("last_error", listed.status.lastError?.sentence)
    put("pending", listed.pending)
    put("warnings", listed.status.warnings.map(\.sentence))
    put("troubles", each: listed.troubles) { json, trouble in trouble.write(to: &json) }
    put("created_at", listed.createdAt)
    let settings = try listed.connection.readSettings()
    settings.write(to: &self)
    try type(of: settings).describe(listed, to: &self)
  }
}

extension ListedConnection {
  /// Its failure, if it has one, and then its warnings.
  var troubles: [Trouble.Facts] {
    let failure = status.state == .ok ? nil : status.lastError
    return ([failure].compactMap(\.self) + status.warnings).map(\.facts).distinct
  }

  /// Its failure, if it has one, and each of its warnings.
  package var findings: [Finding] {
    if let removal = connection.removal { return findings(after: removal) }
    let subject: Message = "The connection '\(connection.name)'"
    let warnings = status.warnings.map { warning in
      Finding(
        .connectionTrouble, "\(subject) warns: \(warning.sentence)",
        remedy: "channels.md explains each warning.")
    }
    guard status.state != .ok else { return warnings }
    let resume = "vacancy connections resume \(connection.property) \(connection.name)"
    let cause = status.lastError?.sentence ?? ""
    let failure = Finding(
      .connectionTrouble, "\(subject) is \(status.state.rawValue): \(cause)",
      remedy: "Mend the cause, then run `\(resume)`.")
    return [failure] + warnings
  }

  private func findings(after removal: StoredConnection.Removal) -> [Finding] {
    guard removal.closesRooms, let trouble = status.lastError ?? status.warnings.first else {
      return []
    }
    let cause = trouble.sentence
    let problem: Message =
      "The removed connection '\(removal.name)' may still be selling at Channex: \(cause)"
    let giveUp = "vacancy connections remove \(connection.property) \(removal.name) --no-close"
    return [
      Finding(
        .connectionTrouble, problem, remedy: "Close its rooms at Channex, then run `\(giveUp)`.")
    ]
  }
}

extension Exposition {
  package mutating func add(_ health: ConnectionHealth) {
    var counts: [(labels: String, value: Int)] = []
    var waits: [(labels: String, value: Int)] = []
    for kind in ConnectionKind.all.map(\.name) {
      var longestWait = 0
      for state in ConnectionStatus.State.allCases {
        let group = health.groups.first { group in
          group.kind == kind && group.state == state.rawValue
        }
        counts.append(("kind=\"\(kind)\",state=\"\(state.rawValue)\"", group?.count ?? 0))
        if let group, state != .disabled {
          longestWait = max(longestWait, group.longestWaitSeconds)
        }
      }
      waits.append(("kind=\"\(kind)\"", longestWait))
    }
    gauge(
      "vacancy_connections", "Connections, by kind and state.", series: counts)
    gauge(
      "vacancy_connection_backlog_seconds",
      "Age of the oldest work that waits at a connection that is not disabled.",
      series: waits)
    gauge(
      "vacancy_unplaced_bookings", "Bookings from Channex that are not placed in full.",
      health.unplacedBookings)
    add(health.jobs)
  }

  private mutating func add(_ jobs: [JobFigures]) {
    var counts: [(labels: String, value: Int)] = []
    var waits: [(labels: String, value: Int)] = []
    for kind in Outbox.jobs.map({ $0.kind }) {
      let figures = jobs.first { $0.kind == kind }
      let label = "kind=\"\(kind)\""
      counts.append((label + ",state=\"due\"", figures?.due ?? 0))
      counts.append((label + ",state=\"retrying\"", figures?.retrying ?? 0))
      counts.append((label + ",state=\"failed\"", figures?.failed ?? 0))
      waits.append((label, figures?.longestWaitSeconds ?? 0))
    }
    gauge(
      "vacancy_outbox_jobs", "Jobs that are due, are being retried, or failed in the last day.",
      series: counts)
    gauge(
      "vacancy_outbox_backlog_seconds", "How long the oldest job has waited for its first run.",
      series: waits)
  }
}
