import VacancyDomain
import VacancyStore

/// Answers from grids in memory if the primary says that they are current, and otherwise builds them again.
///
/// Unchecked because only the request's event loop touches `draft`.
final class FreshAnswer<ShoppingQuery: LiveQuery>: @unchecked Sendable {
  /// With more quotes than this at once, they go to the lane, so that a flood of them holds up no cached month.
  private static var largestCrowdOnLoop: Int { 64 }

  private let question: ShoppingQuery
  private let call: Call
  private let service: Service
  private let key: String
  /// What the grids in memory say, which may be sent only once the primary has vouched for them.
  private var draft: Result<[UInt8], any Error>?

  init(to question: ShoppingQuery, of call: Call, by service: Service) throws {
    self.question = question
    self.call = call
    self.service = service
    key = try call.propertyKey()
  }

  /// Call it on the request's event loop.
  func start() throws {
    guard let held = service.shop.catalog.holding(key).live, held.grids.covers(question.months) else {
      return rebuild()
    }
    let isDrafted = question.isBrief(for: held.property) && service.revisions.crowd < Self.largestCrowdOnLoop
    try service.revisions.check(held, for: call.exchange) { [self] verdict in
      switch verdict {
      case .current where isDrafted: call.exchange.resume { [self] in call.attempt { send(try drafted(from: held)) } }
      case .current: call.attempt(on: service.lanes.shopping) { [self] in send(try body(from: held)) }
      case .outdated: rebuild()
      case .failed(let error): call.fail(error)
      }
    }
    // The loop prices the stay while the primary is being asked.
    if isDrafted { call.exchange.resume { [self] in _ = try? drafted(from: held) } }
  }

  private func rebuild() {
    call.attempt(on: service.lanes.shopping) { [self] in
      send(try body(from: service.shop.liveGrids(key) { _ in question.months }))
    }
  }

  private func drafted(from snapshot: Snapshot) throws -> [UInt8] {
    let known = draft ?? Result { try body(from: snapshot) }
    draft = known
    return try known.get()
  }

  private func body(from snapshot: Snapshot) throws -> [UInt8] {
    try question.answer(from: snapshot, clock: snapshot.property.clock(at: service.shop.clock.now))
  }

  private func send(_ body: [UInt8]) { call.send(body, mayGzip: true) }
}
