import VacancyDomain
import VacancyMail
import VacancyStore

extension ReminderRound: RunnableJob {
  static var patience: Duration? { nil }

  func run(_ run: JobRun) async throws -> JobOutcome {
    let key = run.property
    let stored = try await run.query { try $0.connection(ofKind: Self.via, at: key) }
    guard stored != nil else { return .done }
    // An undo has removed the property, and an import may bring it back.
    guard let zone = try await run.readProperty()?.zone else {
      return .again(.after(seconds: 3600))
    }
    let today = zone.day(at: run.tools.clock.now)
    try await run.compute { database in
      try database.write { try $0.postReminders(at: key, today: today) }
    }
    return .again(.byRules(zone.instant(of: LocalTime(minutes: 0), on: today + 1)))
  }
}

extension OversoldCheck: RunnableJob {
  /// While nights are oversold it goes on looking, so that one which is put right, and is then
  /// oversold again, is news.
  private static let secondsBetweenLooks = 60

  func run(_ run: JobRun) async throws -> JobOutcome {
    let key = run.property
    let stored = try await run.query { try $0.connection(ofKind: Self.via, at: key) }
    guard stored != nil, try await run.readProperty()?.mailAddress != nil else { return .done }
    let now = run.tools.clock.now
    return try await run.compute { database in
      let nights = OversoldNight.all(in: try database.urgentFindings(of: key, at: now))
      try database.write { try $0.alert(ofOversold: nights, at: key) }
      return nights.isEmpty ? .done : .again(.after(seconds: Self.secondsBetweenLooks))
    }
  }
}

extension FailureCheck: RunnableJob {
  func run(_ run: JobRun) async throws -> JobOutcome {
    guard try await run.readProperty()?.mailAddress != nil else { return .done }
    let wait = try await run.compute { [key = run.property] database in
      try database.write { try $0.alertOfFailingConnections(at: key) }
    }
    return wait.map { .again(.after(seconds: $0)) } ?? .done
  }
}

extension HotelAlert: RunnableJob {
  func run(_ run: JobRun) async throws -> JobOutcome {
    guard let property = try await run.readProperty(), let address = property.mailAddress else {
      return .done
    }
    try await run.post(to: address, replyTo: nil) { site in
      switch matter {
      case .oversold(let nights):
        Letter.oversold(nights, at: property, site: site)
      case .failing(let name, let since):
        Letter.failing(connection: name, since: Instant(seconds: since), at: property, site: site)
      }
    }
    return .done
  }
}
