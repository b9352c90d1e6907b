import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

extension WebhookSettings {
  private static let maxEventsInTurn = 200
  private static let timeout = Duration.seconds(15)
  private static let maxRetrySeconds = 3600
  private static let maxFailingTime = Duration.seconds(3 * 86_400)
  /// How long a secret that has been replaced goes on signing, so that the receiver has time to
  /// change over.
  private static let changeoverTime = Duration.seconds(86_400)
  /// The status by which a receiver asks for no more.
  private static let gone = 410

  /// Posts the next events one by one. The cursor is stored after each, so only the last can ever
  /// be sent twice.
  func run(_ turn: Turn, status: inout ConnectionStatus) async throws {
    status.dueAt = nil
    status.wakesAt = turn.now
    let batch: (events: [RecordedEvent], awaited: Set<Int>)
    do {
      batch = try await turn.query { [cursor = status.eventCursor] session in
        let events = try session.events(
          of: turn.lease.property, after: cursor, limit: Self.maxEventsInTurn)
        return (
          events,
          try session.awaitedSequences(upTo: events.last?.sequence ?? cursor, under: turn.lease)
        )
      }
    } catch let gap as EventsExpired {
      let missed = "\(status.eventCursor + 1) to \(gap.lastForgotten)"
      let sentence =
        "Events \(missed) were never sent: they are kept for only \(PropertyEvent.daysKept) days."
      status.warnings = [Trouble(.eventsMissed, sentence)]
      status.eventCursor = gap.lastForgotten
      return
    }

    for event in batch.events {
      guard batch.awaited.contains(event.sequence) else {
        status.eventCursor = event.sequence
        continue
      }
      do {
        try await post(event, in: turn)
      } catch  where !error.interruptsTurn {
        return noteFailure(error, in: &status, at: turn.now)
      }
      status.eventCursor = event.sequence
      status.succeed(at: turn.now)
      try await turn.query { [status] in try $0.save(status, under: turn.lease, endsTurn: false) }
    }
    // With nothing to post, a turn still shows that a fault of ours, such as a wrong secret key, is
    // over.
    if status.state == .failing { status.clearFailures() }
  }

  private func post(_ event: RecordedEvent, in turn: Turn) async throws {
    let body = Answer.event(event)
    var request = OutgoingRequest(turn.url, timeout: Self.timeout, maxAnswerBytes: 16 << 10)
    request.ignoresAnswerBody = true
    request.body = body
    request.headers = WebhookSignature.headers(
      id: event.id, timestamp: turn.now.seconds, body: body, secrets: signingSecrets(in: turn))
    request.headers.append(("Content-Type", "application/json"))
    let answer = try await turn.tools.client.send(request)
    guard answer.isSuccess else {
      let advice = (300..<400).contains(answer.status) ? " Redirects are not followed." : ""
      throw RemoteFault(
        Trouble.Kind(status: answer.status), "The receiver answered \(answer.status).\(advice)",
        answer: answer)
    }
  }

  private func signingSecrets(in turn: Turn) -> [String] {
    let current = turn.secrets.key ?? ""
    guard let former = turn.secrets.formerKey, let rotatedAt = turn.claim.connection.rotatedAt,
      turn.now - rotatedAt < Self.changeoverTime
    else { return [current] }
    return [current, former]
  }

  private func noteFailure(_ error: any Error, in status: inout ConnectionStatus, at now: Instant) {
    status.fail(Trouble(of: error), at: now)
    let pause = backoff(afterFailures: status.failures, limit: Self.maxRetrySeconds)
    status.dueAt = now.adding(seconds: max(pause, error.askedWaitSeconds))
    // Later events must not bring the retry forward.
    status.wakesAt = nil
    let hasFailedTooLong = now - (status.failingSince ?? now) >= Self.maxFailingTime
    if hasFailedTooLong || (error as? RemoteFault)?.status == Self.gone { status.state = .disabled }
  }
}
