import VacancyDomain
import VacancyStore

/// A request for an entry on a booking's account.
package struct NewEntry: Sendable {
  let order: EntryOrder
  let options: WriteOptions
  /// What a repeat of this request is known by. Without one, it is never taken for a repeat.
  let idempotencyKey: String?

  package init(_ order: EntryOrder, options: WriteOptions, idempotencyKey: String? = nil) {
    self.order = order
    self.options = options
    self.idempotencyKey = idempotencyKey
  }
}

extension Operations {
  /// A web shop may record money that comes in. Money that goes out needs the desk.
  package static let addTransaction = Operation(for: .granted(.book)) {
    (context, request: NewEntry) in try await context.enter(request)
  }

  package static let addItem = Operation(for: .granted(.desk)) {
    (context, request: NewEntry) in try await context.enter(request)
  }
}

extension Context {
  fileprivate func enter(_ request: NewEntry) async throws -> ShownBooking {
    try principal.require(.desk, for: request.order.privilege)
    try principal.require(.desk, for: request.order.notifies ? nil : "notify")
    let options = request.options
    let target = BookingTarget(bookingID, by: principal.clerk, ifAt: options.revisions)
    // Two callers may hit on the same key.
    let ownKey = request.idempotencyKey.map { "\(principal.id) \($0)" }
    let receipt = try await backend.write(at: key, isDryRun: options.isDryRun) { desk in
      try desk.enter(request.order, knownBy: ownKey, on: target)
    }
    return show(receipt, options)
  }
}
