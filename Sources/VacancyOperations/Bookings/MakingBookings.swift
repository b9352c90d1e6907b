import Foundation
import VacancyDomain
import VacancyStore

package struct NewBooking: Sendable {
  package var order: Order
  package var options: WriteOptions
  /// What a repeat of this request is known by. Without one, it is never taken for a repeat.
  /// Anonymous callers share one space of keys, so theirs must be random.
  package var idempotencyKey: String?

  package init(_ order: Order, options: WriteOptions, idempotencyKey: String? = nil) {
    self.order = order
    self.options = options
    self.idempotencyKey = idempotencyKey
  }
}

extension Operations {
  /// A caller without a key may make only a hold.
  package static let makeBooking = Operation(for: .grantedOrPublic(.book)) {
    (context, request: NewBooking) in
    guard case .anonymous(let client) = context.principal.id else {
      let secret = context.principal.secret ?? UUID().uuidString
      return try await context.make(request, from: .key(secret: secret))
    }
    return try await context.hold(request, for: client)
  }
}

extension Context {
  fileprivate func hold(_ request: NewBooking, for client: UInt128) async throws -> ShownBooking {
    let key = try key
    if !request.options.isDryRun { try backend.admitHold(at: key) }
    try requirePrivileges(of: request.order)
    guard request.order.isHold else {
      throw Denial.unidentified("Without a key, only a hold can be made. Send \"hold\": true.")
    }
    return try await backend.guessing(request.order.promoCode, at: key) {
      try await make(request, from: .anonymous(client: "\(key) \(client)"))
    }
  }

  fileprivate func make(
    _ request: NewBooking, from sender: IdempotentOrder.Sender
  ) async throws -> ShownBooking {
    try requirePrivileges(of: request.order)
    let options = request.options
    var order = request.order
    order.clerk = principal.clerk
    order.language = order.language ?? options.language
    order.expectedTotal = options.agreedTotal ?? order.expectedTotal

    let givenKey = options.isDryRun ? nil : request.idempotencyKey
    let attempt = IdempotentOrder(
      order, idempotencyKey: givenKey ?? UUID().uuidString, from: sender)
    let receipt: Receipt
    if options.isDryRun {
      receipt = try await backend.write(at: key, isDryRun: true) { try $0.book([attempt])[0].get() }
    } else {
      receipt = try await backend.book(attempt, at: key)
    }

    return show(receipt, options)
  }

  private func requirePrivileges(of order: Order) throws {
    try principal.require(.desk, for: order.desk.privilege(with: order.rooms))
  }
}
