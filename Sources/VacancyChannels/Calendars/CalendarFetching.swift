import HTTPClient
import VacancyDomain
import VacancyImport
import VacancyStore

extension CalendarSettings {
  private static let timeout = Duration.seconds(30)
  private static let maxBytes = 4 << 20
  private static let maxRedirects = 5
  /// Channels sometimes answer with an empty calendar by mistake, and believing one would put sold
  /// rooms on sale.
  private static let fetchesToEmpty = 3
  private static let firstRetrySeconds = 60
  /// By the kind of an import's warning.
  private static let troublesOfImports: [String: Trouble.Kind] = [
    "skipped_stays": .staysSkipped, "long_event": .longEvent, "empty_event": .emptyEvent,
    "unknown_zone": .unknownZone, "oversold": .oversold, "feed_overlap": .oversold,
  ]

  /// Fetches the calendar, and loads it as the connection's feed.
  func run(_ turn: Turn, status: inout ConnectionStatus) async throws {
    status.wakesAt = nil
    do {
      let mayEmpty = status.emptyFetches + 1 >= Self.fetchesToEmpty
      let answer = try await fetch(in: turn)
      let report = try await load(answer.body, mayEmpty: mayEmpty, in: turn)
      status.succeed(at: turn.now)
      // An `http` link that needed TLS leads to no listed address, which alone may be asked more
      // often.
      let isUpgraded = answer.usedTLS && !turn.url.usesTLS
      status.dueAt = turn.now.adding(
        seconds: max(intervalSeconds, isUpgraded ? Self.intervals.lowerBound : 0))
      if report.id == nil, report.emptiesFeed {
        status.emptyFetches += 1
        status.warnings = [
          Trouble(
            .calendarEmpty,
            "The calendar has no future nights. "
              + "Its blocks stay until \(Self.fetchesToEmpty) fetches running say so.")
        ]
      } else {
        // An import's warnings stand until the calendar, or the connection, changes again.
        if report.id != nil || status.emptyFetches > 0 || status.warnings.isEmpty {
          // Closing nights is what a calendar is for.
          let remarks = report.warnings.kept.filter { $0.kind != "unbookable" }
          let warnings = remarks.map { remark in
            let kind = Self.troublesOfImports[remark.kind] ?? .other
            return Trouble(kind, Self.namingKeys(in: remark.message), day: remark.day)
          }
          status.warnings = warnings.abridged
        }
        status.emptyFetches = 0
      }
    } catch  where !error.interruptsTurn {
      status.fail(Self.trouble(of: error), at: turn.now)
      if status.emptyFetches > 0 { status.warnings = [] }
      status.emptyFetches = 0
      let seconds = backoff(
        afterFailures: status.failures, first: Self.firstRetrySeconds, limit: intervalSeconds)
      status.dueAt = turn.now.adding(seconds: max(seconds, error.askedWaitSeconds))
    }
  }

  private static func trouble(of error: any Error) -> Trouble {
    if let fault = (error as? ImportRefusal)?.faults.first {
      return Trouble(.notACalendar, "The answer was not loaded: \(fault.message)")
    }
    if case CallFailure.answerTooLarge = error { return Trouble(.notACalendar, "\(error)") }
    return Trouble(of: error)
  }

  /// An import's advice names its options, where a connection has keys.
  private static func namingKeys(in advice: String) -> String {
    advice.replacing("--skip-longer-than", with: "skip_longer_than").replacing(
      "--skip-title", with: "skip_titles")
  }

  private func fetch(in turn: Turn) async throws -> RemoteAnswer {
    var request = OutgoingRequest(turn.url, timeout: Self.timeout, maxAnswerBytes: Self.maxBytes)
    request.maxRedirects = Self.maxRedirects
    request.upgradesToTLS = true
    request.headers = [("Accept", "text/calendar, */*")]
    let answer = try await turn.tools.client.send(request)
    guard answer.status == 200 else {
      throw RemoteFault(
        Trouble.Kind(status: answer.status), "The channel answered \(answer.status).",
        answer: answer)
    }
    return answer
  }

  private func load(_ calendar: [UInt8], mayEmpty: Bool, in turn: Turn) async throws -> ImportReport
  {
    try await turn.importing { importer in
      importer.skipsEmptiedFeed = !mayEmpty
      let connection = turn.claim.connection
      return try importer.run(
        [ImportFile(name: "\(connection.name).ics", bytes: calendar)], options(for: connection))
    }
  }

  /// Takes a connection's blocks away, in an import that can be undone.
  func clearBlocks(of connection: StoredConnection, with importer: Importer) throws -> ImportReport
  {
    let empty = Array("BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n".utf8)
    var options = options(for: connection)
    options.onlyClearsFeed = true
    return try importer.run([ImportFile(name: "\(connection.name).ics", bytes: empty)], options)
  }

  private func options(for connection: StoredConnection) -> ImportOptions {
    var options = ImportOptions()
    options.property = Code(connection.property)
    options.isConfined = true
    options.room = room
    options.feed = Code(feedKey(ofConnection: connection.name))
    options.skipTitles = skipTitles
    options.skipLongerThan = skipLongerThan
    return options
  }
}
