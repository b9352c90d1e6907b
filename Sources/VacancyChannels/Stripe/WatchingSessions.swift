import VacancyDomain
import VacancyStore

extension CardSessionJob: RunnableJob {
  static let patience: Duration? = nil

  func run(_ run: JobRun) async throws -> JobOutcome {
    let cards = Cards(in: run)
    let found = try await run.query { try $0.cardSession(of: booking, at: run.property) }
    // The job ends only here. A request may have opened a session that this run meant to end.
    guard let card = found, card.id == session else { return .done }
    let pause = Self.pause(atAge: run.claim.claimedAt.seconds - card.madeAt.seconds)
    if card.state == .opening, card.expiresAt < run.claim.claimedAt {
      _ = try await cards.end(card)
      return .again(.now)
    }
    do {
      let takesCards = try await run.query { try $0.takesCards(at: run.property).get() }
      let isWanted = try await card.ask.stands(for: run.booking(booking)) && takesCards
      let advanced = try await cards.advance(card, isWanted: isWanted)
      return .again(advanced == nil ? .now : .after(seconds: pause))
    } catch is UnknownBooking {
      // An undo can remove a booking only before its session has opened.
      _ = try await cards.end(card)
      return .again(.now)
    } catch  where !error.interruptsTurn {
      // The usual pauses would grow to minutes, while a guest who has paid waits.
      return .retry(afterSeconds: backoff(afterFailures: run.claim.failures + 1, limit: pause))
    }
  }

  /// Most guests pay within minutes, and then wait for their confirmation. Stripe allows an account
  /// only so many reads for each payment, so the rest are read less often.
  private static func pause(atAge seconds: Int) -> Int {
    switch seconds {
    case ..<300: 3
    case ..<3600: 15
    default: 300
    }
  }
}

extension Cards {
  init(in run: JobRun) {
    self.init(
      key: run.property, host: run, policy: run.tools.policy, client: run.tools.client,
      isPersistent: true)
  }
}

/// Whatever these write can be repeated, so they need not hold the job's lease.
extension JobRun: CardHost {
  func transact<Value: Sendable>(_ work: @escaping @Sendable (Session) throws -> Value)
    async throws -> Value
  {
    try await tools.quickLane.run { [tools] in try tools.database.write(work) }
  }

  func atDesk<Value: Sendable>(_ work: @escaping @Sendable (inout BookingDesk) throws -> Value)
    async throws -> Value
  {
    try await whenUnlocked { [self] timeout in
      var desk = desk
      desk.lockWait = timeout
      return try work(&desk)
    }
  }

  func booking(_ id: String) async throws -> Booking {
    try await tools.quickLane.run { [self] in try desk.read(id, token: nil) }
  }

  private var desk: BookingDesk {
    BookingDesk(at: property, in: tools.database, clock: tools.clock)
  }
}
