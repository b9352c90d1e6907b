import HTTPServer
import VacancyDomain
import VacancyShopping
import VacancyStore

/// Answers from grids in memory if the primary says that they are current, and otherwise builds
/// them again.
///
/// Unchecked because only the request's event loop touches `draft`.
final class FreshAnswer<Query: LiveQuery>: @unchecked Sendable {
  private let query: Query
  private let call: Call
  private let service: Service
  private let key: String
  /// What the grids in memory say, which may be sent only once the primary has vouched for them.
  private var draft: Result<[UInt8], any Error>?

  init(to call: Call) throws {
    self.call = call
    service = call.service
    query = try Query(call.request.query)
    key = try call.propertyKey()
  }

  /// Call it on the request's event loop.
  func start() throws {
    try call.admit(promoCode: query.criteria.promoCode)
    try service.requireDatabase()
    let held = service.grids.cache.liveSnapshot(of: key)
    guard let held, held.grids.covers(query.monthsRead(at: held.property)) else {
      return answerFromDatabase()
    }
    let staysOnLoop = call.exchange.keepOnLoop(workCosting: query.cost(at: held.property))
    let proceed: @Sendable (RevisionGate.Verdict) -> Void = { [self] verdict in
      switch verdict {
      case .current where staysOnLoop: answerOnLoop(from: held)
      case .current: answerOnLane(from: held)
      case .outdated: answerFromDatabase()
      case .failed(let error): call.fail(error)
      }
    }
    let isTaken =
      (call.exchange.companion as? LoopRevisions)?.check(held, then: proceed) == true
      || service.revisions.check(held, scheduleWaking: call.exchange.resume, then: proceed)
    guard isTaken else { throw Problem.overloaded }
    // The loop prices the stay while the primary is being asked.
    if staysOnLoop { call.exchange.resume { [self] in _ = draftedBody(from: held) } }
  }

  private func answerOnLoop(from snapshot: Snapshot) {
    guard call.exchange.isOnItsLoop else {
      return call.exchange.resume { [self] in answerOnLoop(from: snapshot) }
    }
    call.attempt { send(try draftedBody(from: snapshot).get()) }
  }

  private func answerOnLane(from snapshot: Snapshot) {
    call.attempt(pricingThatCosts: query.cost(at: snapshot.property)) { [self] in
      send(try body(from: snapshot))
    }
  }

  /// What the answer will cost is known only once the property has been read.
  private func answerFromDatabase() {
    call.attempt(on: service.lanes.shopping) { [self] in
      let snapshot = try service.grids.liveGrids(key, months: query.monthsRead)
      guard query.cost(at: snapshot.property) <= Lanes.maxShoppingCost else {
        return answerOnLane(from: snapshot)
      }
      send(try body(from: snapshot))
    }
  }

  private func draftedBody(from snapshot: Snapshot) -> Result<[UInt8], any Error> {
    let result = draft ?? Result { try body(from: snapshot) }
    draft = result
    return result
  }

  private func body(from snapshot: Snapshot) throws -> [UInt8] {
    try query.answer(from: snapshot, clock: snapshot.property.clock(at: call.now))
  }

  private func send(_ body: [UInt8]) { call.send(body, mayGzip: true) }
}

extension LoopRevisions: LoopCompanion {}
